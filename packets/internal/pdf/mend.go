package pdf

import (
	"slices"
	"unicode"
)

// mendEncodings undoes two faults of PDF writers, each told by characters that
// turn up where no language has them.
func mendEncodings(pages []page) {
	faults := []struct {
		wrong, right string
		sign         rune // stands for an apostrophe or a closing quote
	}{
		// Word 2007 maps quotation marks to the code points a little before or after them.
		{"―‖‗‘", "“”‘’", '‖'},
		{"„‟", "‘’", '‟'},
		// Some TeX fonts number their punctuation and ligatures from U+0100 on.
		{"ŞŤŠŚŮŰĄĆ", "“”’‘—–ﬁﬂ", 'Š'},
	}
	for _, fault := range faults {
		wrong, right := []rune(fault.wrong), []rune(fault.right)
		fonts := faultyFonts(pages, fault.sign)
		for _, p := range pages {
			for i, g := range p.glyphs {
				if at := slices.Index(wrong, g.char); at >= 0 && fonts[g.name] {
					p.glyphs[i].char = right[at]
				}
			}
		}
	}
}

// mendLigatures restores the ligatures that a font maps to their last letter
// alone. Such a letter is twice or three times as wide as its fellows.
func mendLigatures(pages []page) {
	type letter struct {
		font string
		char rune
	}
	ligatures := map[rune][]rune{'f': {'ﬀ'}, 'i': {'ﬁ', 'ﬃ'}, 'l': {'ﬂ', 'ﬄ'}}
	alike := map[letter][]*glyph{}
	for _, p := range pages {
		for i := range p.glyphs {
			// The letters of a ligature that PDFium did split share one place.
			g := &p.glyphs[i]
			if g.char != 'f' && g.char != 'i' && g.char != 'l' || g.name == "" ||
				i > 0 && p.glyphs[i-1].left == g.left || i+1 < len(p.glyphs) && p.glyphs[i+1].left == g.left {
				continue
			}
			alike[letter{g.name, g.char}] = append(alike[letter{g.name, g.char}], g)
		}
	}
	for l, glyphs := range alike {
		widths := make([]float64, len(glyphs))
		for i, g := range glyphs {
			widths[i] = g.ems()
		}
		usual, forms := median(widths), ligatures[l.char]
		for _, g := range glyphs {
			if ratio := g.ems() / usual; ratio > 2.5 {
				g.char = forms[len(forms)-1]
			} else if ratio > 1.55 {
				g.char = forms[0]
			}
		}
	}
}

func (g glyph) ems() float64 { return (g.right - g.left) / g.size }

// faultyFonts finds the fonts in which sign follows a small letter or a stop with no space between.
func faultyFonts(pages []page, sign rune) map[string]bool {
	fonts := map[string]bool{}
	for _, p := range pages {
		for i := 1; i < len(p.glyphs); i++ {
			a, b := p.glyphs[i-1], p.glyphs[i]
			if b.char == sign && !b.spaced && b.left > a.left && b.left-a.right < wordGap*b.size && (unicode.IsLower(a.char) || a.char == '.' || a.char == ',') {
				fonts[b.name] = true
			}
		}
	}
	return fonts
}
