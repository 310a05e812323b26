package docx

import "dais/packets/internal/rich"

// longestChain bounds a walk up the styles, which a damaged file can make circular.
const longestChain = 16

// styles holds the named styles by id.
type styles map[string]*node

func readStyles(root *node) styles {
	s := styles{}
	for _, style := range root.all("style") {
		s[style.attr("styleId")] = style
	}
	delete(s, "")
	return s
}

// chain returns a style and those that it is based on, nearest first.
func (s styles) chain(id string) (chain []*node) {
	for style := s[id]; style != nil && len(chain) < longestChain; style = s[style.val("basedOn")] {
		chain = append(chain, style)
	}
	return chain
}

// look is the formatting of a run.
type look struct {
	style  rich.Style
	hidden bool
}

// apply lays a named style over a look.
func (s styles) apply(l look, id string) look {
	chain := s.chain(id)
	for i := len(chain) - 1; i >= 0; i-- {
		l = l.with(chain[i].child("rPr"))
	}
	return l
}

// with lays run properties over a look. An element may switch its property off.
func (l look) with(properties *node) look {
	if properties == nil {
		return l
	}
	set := func(style rich.Style, on bool) {
		if l.style &^= style; on {
			l.style |= style
		}
	}
	for _, p := range properties.children {
		val := p.val()
		on := val != "0" && val != "false" && val != "off" && val != "none"
		switch p.name {
		case "b":
			set(rich.Bold, on)
		case "i":
			set(rich.Italic, on)
		case "u":
			// Word writes an underline with a colour and no kind for "not underlined".
			set(rich.Underline, on && (val != "" || len(p.attrs) == 0))
		case "vertAlign":
			set(rich.Subscript, val == "subscript")
			set(rich.Superscript, val == "superscript")
		case "vanish":
			l.hidden = on
		}
	}
	return l
}
