package pattern

import (
	"strings"
	"testing"
	"unicode"
)

func TestTemplateFillsInTheButton(t *testing.T) {
	template, err := NewTemplate("{{L{button}}{f4 0B}{byte}\n", Button, Byte)
	if got, want := string(template.Fill(12)), "{L12}\xf4\x0b\x0c\n"; err != nil || got != want {
		t.Errorf("got %q, %v; want %q", got, err, want)
	}
}

func FuzzQuote(f *testing.F) {
	for _, seed := range []string{"", "{button}", "\x1b[2J\x9b\u202e", "Grün\r\n", "\xff\xef\xbf\xbd}{"} {
		f.Add(seed)
	}
	f.Fuzz(func(t *testing.T, raw string) {
		quoted := Quote(raw)
		if back, err := Literal(quoted); err != nil || string(back) != raw {
			t.Errorf("%q came back from %q as %q, %v", raw, quoted, back, err)
		}
		if strings.ContainsFunc(quoted, func(r rune) bool { return !unicode.IsPrint(r) }) {
			t.Errorf("%q is not safe to show", quoted)
		}
	})
}
