package docx

import (
	"strconv"
	"strings"

	"dais/packets/internal/rich"
	"dais/packets/internal/source"
)

// reader walks the body in order, as Word shows it with all changes accepted.
type reader struct {
	styles    styles
	numbering numbering

	lines []source.Line
	text  rich.Builder
	gap   bool
	doubt string
}

func (r *reader) walk(parent *node, l look) {
	if parent == nil {
		return
	}
	for _, n := range parent.children {
		if len(r.lines) <= source.MaxLines {
			r.element(n, l)
		}
	}
}

func (r *reader) element(n *node, l look) {
	switch n.name {
	case "del", "moveFrom", "Fallback", "pPr", "rPr", "sdtPr", "rt":
	case "p":
		r.paragraph(n)
	case "tr":
		r.row(n)
	case "r":
		if l = r.styles.apply(l, n.val("rPr", "rStyle")).with(n.child("rPr")); !l.hidden {
			r.walk(n, l)
		}
	case "t":
		r.text.Add(string(n.text), l.style)
	case "tab", "ptab":
		r.text.Add(" ", l.style)
	case "noBreakHyphen":
		r.text.Add("-", l.style)
	case "sym":
		code, _ := strconv.ParseUint(n.attr("char"), 16, 16)
		r.text.Add(string(source.Symbol(rune(code), n.attr("font"))), l.style)
	case "br", "cr":
		r.endLine()
	case "blip", "imagedata":
		r.doubt = source.HasPicture
	case "oMath":
		r.formula(n, l)
	default:
		r.walk(n, l)
	}
}

func (r *reader) paragraph(p *node) {
	style := p.val("pPr", "pStyle")
	// A deleted paragraph mark joins this paragraph to the next, and takes no number.
	joined := p.child("pPr", "rPr", "del") != nil || p.child("pPr", "rPr", "moveFrom") != nil
	if r.text.Len() == 0 {
		r.gap = true
		if !joined {
			r.text.Add(r.numbering.label(p, r.styles.chain(style))+" ", 0)
		}
	}
	r.walk(p, r.styles.apply(look{}, style))
	if !joined {
		r.endLine()
	}
}

func (r *reader) endLine() {
	text := r.text.Text()
	if strings.TrimSpace(text.String()) == "" && r.doubt == "" {
		r.gap = true
		return
	}
	r.lines = append(r.lines, source.Line{Text: text, Gap: r.gap, Doubt: r.doubt})
	r.gap, r.doubt = false, ""
}

func (r *reader) row(row *node) {
	if row.child("trPr", "del") != nil {
		return
	}
	r.endLine()
	start := len(r.lines)
	var cells [][]source.Line
	for _, cell := range row.children {
		if from := len(r.lines); cell.name == "tc" || cell.name == "sdt" {
			r.walk(cell, look{})
			cells = append(cells, r.lines[from:])
		}
	}
	r.lines = append(r.lines[:start], source.Row(cells)...)
}

// formula writes an equation on one line. Fractions, roots and scripts come
// through; anything else keeps its symbols and raises a doubt.
func (r *reader) formula(parent *node, l look) {
	for _, n := range parent.children {
		switch inner := l; n.name {
		case "r":
			r.element(n, l)
		case "sup":
			inner.style |= rich.Superscript
			r.formula(n, inner)
		case "sub":
			inner.style |= rich.Subscript
			r.formula(n, inner)
		case "num":
			r.enclosed("(", n, ")/", l)
		case "den", "d":
			r.enclosed("(", n, ")", l)
		case "rad":
			r.enclosed("√(", n, ")", l)
		case "nary", "m", "acc", "bar", "limLow", "eqArr", "begChr":
			r.doubt = source.HasFormula
			r.formula(n, l)
		default:
			r.formula(n, l)
		}
	}
}

func (r *reader) enclosed(before string, n *node, after string, l look) {
	r.text.Add(before, l.style)
	r.formula(n, l)
	r.text.Add(after, l.style)
}
