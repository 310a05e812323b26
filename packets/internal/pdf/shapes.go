package pdf

import (
	"github.com/klippa-app/go-pdfium/enums"
	"github.com/klippa-app/go-pdfium/references"
	"github.com/klippa-app/go-pdfium/requests"

	"dais/packets/internal/rich"
)

const (
	// thickestRule is in points, and allows for the margin that PDFium gives a stroke.
	thickestRule = 3.5
	// deepestForm is how far rules are looked for in nested forms.
	deepestForm = 4
)

// pageShapes returns the bounds of the page's paths and images, any of which may be an underline.
func (r *pageReader) pageShapes() ([]box, error) {
	count, err := r.engine.FPDFPage_CountObjects(&requests.FPDFPage_CountObjects{Page: r.page})
	if err != nil {
		return nil, err
	}
	var boxes []box
	for i := 0; i < count.Count && r.shapes < maxPerPage; i++ {
		object, err := r.engine.FPDFPage_GetObject(&requests.FPDFPage_GetObject{Page: r.page, Index: i})
		if err != nil {
			return nil, err
		}
		boxes = append(boxes, r.bounds(object.PageObject, 0)...)
	}
	return boxes, nil
}

// bounds gives nothing for an object that cannot be measured: it costs only an underline.
func (r *pageReader) bounds(object references.FPDF_PAGEOBJECT, depth int) []box {
	r.shapes++
	kind, err := r.engine.FPDFPageObj_GetType(&requests.FPDFPageObj_GetType{PageObject: object})
	if err != nil || kind.Type == enums.FPDF_PAGEOBJ_TEXT {
		return nil
	}
	if kind.Type == enums.FPDF_PAGEOBJ_FORM {
		return r.formShapes(object, depth+1)
	}
	b, err := r.engine.FPDFPageObj_GetBounds(&requests.FPDFPageObj_GetBounds{PageObject: object})
	if err != nil {
		return nil
	}
	return []box{{float64(b.Left), float64(b.Right), float64(b.Bottom), float64(b.Top)}}
}

func (r *pageReader) formShapes(form references.FPDF_PAGEOBJECT, depth int) (boxes []box) {
	count, err := r.engine.FPDFFormObj_CountObjects(&requests.FPDFFormObj_CountObjects{PageObject: form})
	if err != nil || depth > deepestForm {
		return nil
	}
	matrix, err := r.engine.FPDFPageObj_GetMatrix(&requests.FPDFPageObj_GetMatrix{PageObject: form})
	if err != nil {
		return nil
	}
	m := matrix.Matrix
	place := func(x, y float64) (float64, float64) {
		return float64(m.A)*x + float64(m.C)*y + float64(m.E), float64(m.B)*x + float64(m.D)*y + float64(m.F)
	}
	for i := 0; i < count.Count && r.shapes < maxPerPage; i++ {
		object, err := r.engine.FPDFFormObj_GetObject(&requests.FPDFFormObj_GetObject{PageObject: form, Index: uint64(i)})
		if err != nil {
			break
		}
		for _, b := range r.bounds(object.PageObject, depth) {
			x0, y0 := place(b.left, b.bottom)
			x1, y1 := place(b.right, b.top)
			boxes = append(boxes, box{min(x0, x1), max(x0, x1), min(y0, y1), max(y0, y1)})
		}
	}
	return boxes
}

// underline marks the glyphs that have a rule just below them. A table's border
// may be as near, but it runs on past the text.
func (r *row) underline(rules []box) {
	for _, rule := range rules {
		drop := r.baseline - (rule.top+rule.bottom)/2
		if drop < -0.05*r.size || drop > 0.4*r.size || rule.left < r.left()-0.6*r.size || rule.right > r.right()+r.size {
			continue
		}
		for i := range r.glyphs {
			if g := &r.glyphs[i]; g.middle() > rule.left && g.middle() < rule.right {
				g.style |= rich.Underline
				g.joined = g.left-0.15*r.size > rule.left
			}
		}
	}
}
