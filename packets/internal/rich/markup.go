package rich

import (
	"html"
	"strings"
)

type tag struct {
	name  string
	style Style
}

// written lists the tags that Markup writes, outermost first.
var written = [...]tag{{"b", Bold}, {"u", Underline}, {"em", Italic}, {"sub", Subscript}, {"sup", Superscript}}

// alsoRead lists the tags of other packet tools.
var alsoRead = [...]tag{{"i", Italic}, {"strong", Bold}, {"req", Bold | Underline}, {"pg", 0}, {"br", 0}}

// MarshalText returns the text as markup, so that JSON holds it as one string.
func (t Text) MarshalText() ([]byte, error) { return []byte(Markup(t)), nil }

// UnmarshalText reads markup and makes it safe to print.
func (t *Text) UnmarshalText(markup []byte) error {
	*t = Sanitize(ParseMarkup(string(markup)))
	return nil
}

// Markup writes t with <b>, <u>, <em>, <sub> and <sup> tags.
func Markup(t Text) string {
	var b strings.Builder
	for _, s := range t {
		for _, tag := range written {
			if s.Style&tag.style != 0 {
				b.WriteString("<" + tag.name + ">")
			}
		}
		b.WriteString(escape(s.Text))
		for i := len(written) - 1; i >= 0; i-- {
			if s.Style&written[i].style != 0 {
				b.WriteString("</" + written[i].name + ">")
			}
		}
	}
	return b.String()
}

// escape uses entities only where the text would otherwise be read as markup,
// because some readers of packet JSON show entities as they are.
func escape(s string) string {
	if html.UnescapeString(s) != s {
		s = strings.ReplaceAll(s, "&", "&amp;")
	}
	if HasMarkup(s) {
		s = strings.ReplaceAll(s, "<", "&lt;")
	}
	return s
}

// HasMarkup reports whether s holds a tag that ParseMarkup knows.
func HasMarkup(s string) bool {
	_, _, _, found := cutTag(s)
	return found
}

// ParseMarkup reads the markup of packet JSON. Tags are switches, since real
// files misnest them, and an unknown tag is text, since authors sign as <AB>.
// The result is not yet sanitised.
func ParseMarkup(s string) Text {
	var b Builder
	var style Style
	for {
		before, t, after, found := cutTag(s)
		b.Add(html.UnescapeString(before), style)
		switch {
		case !found:
			return b.Text()
		case t.name == "br":
			b.Add(" ", style)
		case s[len(before)+1] == '/':
			style &^= t.style
		default:
			style |= t.style
		}
		s = after
	}
}

func cutTag(s string) (before string, t tag, after string, found bool) {
	const longest = len("</strong>")
	for i := 0; i < len(s); i++ {
		if s[i] != '<' {
			continue
		}
		name, _, closed := strings.Cut(s[i+1:min(i+longest, len(s))], ">")
		if t, known := lookUp(strings.Trim(name, "/ ")); closed && known {
			return s[:i], t, s[i+len(name)+2:], true
		}
	}
	return s, tag{}, "", false
}

func lookUp(name string) (tag, bool) {
	for _, tags := range [][]tag{written[:], alsoRead[:]} {
		for _, t := range tags {
			if t.name == name {
				return t, true
			}
		}
	}
	return tag{}, false
}
