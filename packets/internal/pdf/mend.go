package pdf

import (
	"slices"
	"unicode"
)

// combining maps the accents that TeX draws as glyphs of their own.
func combining(r rune) (rune, bool) {
	at := slices.Index([]rune("`´ˆ˜¯˘˙¨˚˝ˇ¸˛"), r)
	if at < 0 {
		return r, false
	}
	return []rune("\u0300\u0301\u0302\u0303\u0304\u0306\u0307\u0308\u030a\u030b\u030c\u0327\u0328")[at], true
}

func isMark(r rune) bool { return r >= 0x300 && unicode.Is(unicode.Mn, r) }

// withAccents puts each loose accent after the letter that it is drawn over.
func withAccents(glyphs []glyph) []glyph {
	out := slices.Clone(glyphs)
	for i := 0; i < len(out); i++ {
		if out[i].char < '`' || unicode.Is(unicode.Latin, out[i].char) {
			continue
		}
		mark, ok := combining(out[i].char)
		covers := func(j int) bool {
			return ok && j >= 0 && j < len(out) && unicode.IsLetter(out[j].char) && out[i].middle() > out[j].left && out[i].middle() < out[j].right
		}
		if covers(i + 1) {
			out[i], out[i+1] = out[i+1], out[i]
			out[i].spaced = out[i+1].spaced
			i++
		} else if !covers(i - 1) {
			continue
		}
		if out[i-1].char == 'ı' {
			out[i-1].char = 'i'
		}
		out[i] = out[i-1]
		out[i].char = mark
	}
	return out
}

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
