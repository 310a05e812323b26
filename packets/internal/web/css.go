package web

import (
	"strings"

	"golang.org/x/net/html"
	"golang.org/x/net/html/atom"

	"dais/packets/internal/rich"
)

// change is what some CSS does to a style.
type change struct{ on, off rich.Style }

func (c change) apply(s rich.Style) rich.Style { return s&^c.off | c.on }

// Word processors export their styles as rules for single classes. No other selector is read.
var classRule = rich.Pattern(`\.([\w-]+)\s*\{([^{}]*)\}`)

func readClasses(root *html.Node) map[string]change {
	classes := map[string]change{}
	for n := range root.Descendants() {
		if n.DataAtom != atom.Style || n.FirstChild == nil {
			continue
		}
		for _, m := range classRule().FindAllStringSubmatch(n.FirstChild.Data, -1) {
			classes[m[1]] = classes[m[1]].and(m[2])
		}
	}
	return classes
}

// and adds CSS declarations to a change.
func (c change) and(declarations string) change {
	set := func(style rich.Style, on bool) {
		if c.on, c.off = c.on&^style, c.off|style; on {
			c.on |= style
		}
	}
	for declaration := range strings.SplitSeq(strings.ToLower(declarations), ";") {
		property, value, _ := strings.Cut(declaration, ":")
		switch value = strings.TrimSpace(value); strings.TrimSpace(property) {
		case "font-weight":
			set(rich.Bold, strings.HasPrefix(value, "bold") || len(value) == 3 && value >= "600")
		case "font-style":
			set(rich.Italic, value != "normal")
		case "text-decoration", "text-decoration-line":
			// A child cannot take off its parent's underline.
			if strings.Contains(value, "underline") {
				set(rich.Underline, true)
			}
		case "vertical-align":
			set(rich.Subscript, value == "sub")
			set(rich.Superscript, value == "super")
		}
	}
	return c
}

func (r *reader) styleOf(n *html.Node, style rich.Style) rich.Style {
	switch n.DataAtom {
	case atom.B, atom.Strong:
		style |= rich.Bold
	case atom.I, atom.Em, atom.Cite:
		style |= rich.Italic
	case atom.U:
		style |= rich.Underline
	case atom.Sub:
		style |= rich.Subscript
	case atom.Sup:
		style |= rich.Superscript
	default:
	}
	for class := range strings.FieldsSeq(attribute(n, "class")) {
		style = r.classes[class].apply(style)
	}
	return change{}.and(attribute(n, "style")).apply(style)
}
