package rich

import (
	"regexp"
	"strings"
	"sync"
	"unicode"

	"golang.org/x/text/unicode/norm"
)

// Pattern compiles a regular expression on first use, which keeps the cost
// out of the program's start.
func Pattern(expr string) func() *regexp.Regexp {
	return sync.OnceValue(func() *regexp.Regexp { return regexp.MustCompile(expr) })
}

// A control string must be terminated to be removed whole: otherwise one stray
// byte would swallow the rest of a question.
var escapeSequence = Pattern(`(?:\x1b\[|\x{9b})[0-?]*[ -/]*[@-~]` +
	`|(?:\x1b[\]PX^_]|[\x{90}\x{98}\x{9d}-\x{9f}])[^\x07\x1b\x{9c}]*(?:\x07|\x1b\\|\x{9c})` +
	`|\x1b[ -/]*[0-~]`)

// Clean returns s as one line that is safe to send to a terminal.
func Clean(s string) string { return Sanitize(Plain(s)).String() }

// Sanitize cleans each span, and folds and trims white space across them.
func Sanitize(t Text) Text {
	var b Builder
	var gap Span // the space that is owed before the next word
	for _, span := range t {
		for s := scrub(span.Text); s != ""; {
			word, rest, spaced := strings.Cut(s, " ")
			if word != "" {
				b.Add(gap.Text, gap.Style)
				b.Add(word, span.Style)
				gap = Span{}
			}
			if spaced && gap.Text == "" && b.Len() > 0 {
				gap = Span{" ", span.Style}
			}
			s = rest
		}
	}
	out := b.Text()
	for i := range out {
		out[i].Text = norm.NFC.String(out[i].Text)
	}
	return out
}

// scrub removes what must not be printed and turns all white space into spaces.
func scrub(s string) string {
	if !strings.ContainsFunc(s, func(r rune) bool { return r < ' ' || r > '~' }) {
		return s
	}
	s = strings.ToValidUTF8(s, "")
	if strings.ContainsFunc(s, func(r rune) bool { return r == 0x1b || r >= 0x90 && r <= 0x9f }) {
		s = escapeSequence().ReplaceAllString(s, "")
	}
	return strings.Map(printable, s)
}

func printable(r rune) rune {
	switch {
	case unicode.IsSpace(r):
		return ' '
	case r == '\u200c', r == '\u200d':
		return r // joiners are part of the spelling in Persian and Indic names
	case unicode.IsControl(r), r > '~' && unicode.In(r, unicode.Cf, unicode.Noncharacter_Code_Point):
		return -1
	}
	return r
}
