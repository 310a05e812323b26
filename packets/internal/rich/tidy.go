package rich

import (
	"strings"
	"sync"
)

var ligatures = sync.OnceValue(func() *strings.Replacer {
	return strings.NewReplacer("ﬀ", "ff", "ﬁ", "fi", "ﬂ", "fl", "ﬃ", "ffi", "ﬄ", "ffl", "ﬅ", "st", "ﬆ", "st")
})

var looseMark = Pattern(`\( ?[*∗＊⁎+] ?\)`)

// Tidy gives text from a file its one standard form, so that the same
// question reads the same from any kind of file.
func Tidy(t Text) Text {
	var b Builder
	for _, s := range t {
		b.Add(ligatures().Replace(s.Text), s.Style)
	}
	return settleSpaces(Sanitize(spaceMarks(Sanitize(b.Text()))))
}

// spaceMarks makes each power mark a word of its own, since word(*) is no mark in QBJ.
func spaceMarks(t Text) Text {
	s := t.String()
	found := looseMark().FindAllStringIndex(s, -1)
	var b Builder
	done := 0
	for i, m := range found {
		mark := PowerMarker
		if strings.Contains(s[m[0]:m[1]], "+") {
			// Na(+) and (+)-limonene are chemistry. A superpower has a power after it.
			if i == len(found)-1 || strings.HasPrefix(s[m[1]:], "-") {
				continue
			}
			mark = SuperpowerMarker
		}
		b.AddText(Slice(t, done, m[0]))
		b.Add(" "+mark, Slice(t, m[0], m[1])[0].Style&Bold)
		if !hasAnyPrefix(s[m[1]:], []string{",", ".", ";", ":", "?", "!", "”"}) {
			b.Add(" ", 0)
		}
		done = m[1]
	}
	b.AddText(Slice(t, done, len(s)))
	return b.Text()
}

// settleSpaces gives a space at the edge of a span the style that its two
// neighbours share. Editors leave such spaces in any style at all.
func settleSpaces(t Text) Text {
	var b Builder
	spaced := false
	for _, s := range t {
		spaced = spaced || strings.HasPrefix(s.Text, " ")
		core := strings.Trim(s.Text, " ")
		if core == "" {
			continue
		}
		if spaced {
			b.Add(" ", b.style&s.Style)
		}
		b.Add(core, s.Style)
		spaced = strings.HasSuffix(s.Text, " ")
	}
	return b.Text()
}
