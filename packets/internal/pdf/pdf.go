// Package pdf reads the text of a PDF with PDFium, which runs as WebAssembly
// with no access to files. It rebuilds lines, columns and underlines from
// where the glyphs and rules are drawn.
package pdf

import (
	"errors"
	"time"
	"unicode"

	"github.com/klippa-app/go-pdfium"
	pdfiumerrors "github.com/klippa-app/go-pdfium/errors"
	"github.com/klippa-app/go-pdfium/requests"

	"dais/packets/internal/source"
)

const (
	// timeLimit is for the engine. A real packet takes a fraction of a second.
	timeLimit = 10 * time.Second
	// maxGlyphs is some ten long packets' worth.
	maxGlyphs = 1_000_000
	// maxPerPage is ten times the glyphs or shapes of a dense page.
	maxPerPage = 60_000
	// maxPairs bounds the search for underlines, which tries each rule of a page
	// against its glyphs and upright lines. A real packet has a few million pairs.
	maxPairs = 1_000_000_000
)

var (
	errDamaged = source.Damaged("PDF")
	errTooMuch = source.Refusal{Cause: "this PDF is damaged, or needs more than 128 MiB or 10 seconds to read", Cure: "print one round to a new PDF, or use the .docx"}
	errScan    = source.Refusal{Cause: "this PDF has no text, as a scan has none", Cure: "ask for the original file, or run it through text recognition (OCR)"}
	errGarbled = source.Refusal{Cause: "this PDF's fonts do not say which letters they draw", Cure: "ask for the .docx, or run it through text recognition (OCR)"}
)

// Read returns the lines of a PDF in reading order.
func Read(data []byte) ([]source.Line, error) { return ReadWithin(timeLimit, data) }

// ReadWithin is Read with another limit on the engine's time.
func ReadWithin(limit time.Duration, data []byte) ([]source.Line, error) {
	var pages []page
	err := theEngine.use(limit, func(engine pdfium.Pdfium, chars *charReader) (err error) {
		pages, err = readPages(engine, chars, data)
		return err
	})
	var refusal source.Refusal
	switch {
	case errors.As(err, &refusal):
		return nil, refusal
	case errors.Is(err, pdfiumerrors.ErrPassword), errors.Is(err, pdfiumerrors.ErrSecurity):
		return nil, source.ErrPassword
	case errors.Is(err, pdfiumerrors.ErrFormat), errors.Is(err, pdfiumerrors.ErrFile), errors.Is(err, pdfiumerrors.ErrPage):
		return nil, errDamaged
	case err != nil:
		return nil, errTooMuch
	}
	if err := checkLegible(pages); err != nil {
		return nil, err
	}
	for i := range pages {
		pages[i].glyphs = attachAccents(pages[i].glyphs)
		lowerRoots(pages[i].glyphs)
		pages[i].separateBorders()
	}
	mendEncodings(pages)
	mendLigatures(pages)
	return toLines(pages), nil
}

func readPages(engine pdfium.Pdfium, chars *charReader, data []byte) ([]page, error) {
	doc, err := engine.OpenDocument(&requests.OpenDocument{File: &data})
	if err != nil {
		return nil, err
	}
	count, err := engine.FPDF_GetPageCount(&requests.FPDF_GetPageCount{Document: doc.Document})
	if err != nil {
		return nil, err
	}
	if count.PageCount > source.MaxPages {
		return nil, source.TooBig(source.MaxPages, "pages")
	}
	pages, glyphs, pairs := make([]page, count.PageCount), 0, int64(0)
	for i := range pages {
		r := pageReader{engine: engine, chars: chars, page: requests.Page{ByIndex: &requests.PageByIndex{Document: doc.Document, Index: i}}}
		if pages[i], err = r.read(); err != nil {
			return nil, err
		}
		if glyphs += len(pages[i].glyphs); glyphs > maxGlyphs {
			return nil, source.TooBig(maxGlyphs, "characters")
		}
		if pairs += pages[i].pairs(); pairs > maxPairs {
			return nil, errTooMuch
		}
	}
	return pages, nil
}

// checkLegible refuses a scan, which may have a stamp on each page, and text
// whose fonts have no map to Unicode.
func checkLegible(pages []page) error {
	const stamp = 30
	total, letters := 0, 0
	for _, p := range pages {
		total += len(p.glyphs)
		for _, g := range p.glyphs {
			if unicode.IsLetter(g.char) {
				letters++
			}
		}
	}
	switch {
	case total <= stamp*len(pages):
		return errScan
	case letters*2 < total:
		return errGarbled
	}
	return nil
}
