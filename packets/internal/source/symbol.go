package source

import "strings"

// symbolFont is Adobe's Symbol encoding from the space on. A question mark past
// the first stands for a glyph that no packet needs.
const symbolFont = " !∀#∃%&∋()∗+,−./0123456789:;<=>?≅ΑΒΧΔΕΦΓΗΙϑΚΛΜΝΟΠΘΡΣΤΥςΩΞΨΖ[∴]⊥_‾αβχδεφγηιϕκλμνοπθρστυϖωξψζ{|}∼?" +
	"????????????????????????????????" +
	"€ϒ′≤⁄∞ƒ♣♦♥♠↔←↑→↓°±″≥×∝∂•÷≠≡≈…??↵ℵℑℜ℘⊗⊕∅∩∪⊃⊇⊄⊂⊆∈∉∠∇®©™∏√⋅¬∧∨⇔⇐⇑⇒⇓◊〈®©™∑????????????〉∫"

// Symbol translates the private-use code that Word gives a character of the
// Symbol font. It returns any other character as it is.
func Symbol(r rune, font string) rune {
	const first = 0xf020
	if r < first || r > 0xf0ff || !strings.Contains(strings.ToLower(font), "symbol") {
		return r
	}
	if glyphs := []rune(symbolFont); int(r-first) < len(glyphs) && glyphs[r-first] != '?' {
		return glyphs[r-first]
	}
	return r
}
