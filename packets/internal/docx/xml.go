package docx

import (
	"archive/zip"
	"bufio"
	"encoding/xml"
	"errors"
	"io"
	"strings"

	"dais/packets/internal/source"
)

// node is an XML element. Names have no prefix, so that the strict and the
// transitional dialects read alike. Its methods accept nil, for a missing element.
type node struct {
	name     string
	attrs    []xml.Attr
	children []*node
	text     []byte
}

func (n *node) child(path ...string) *node {
	if n == nil || len(path) == 0 {
		return n
	}
	for _, c := range n.children {
		if c.name == path[0] {
			return c.child(path[1:]...)
		}
	}
	return nil
}

func (n *node) all(name string) (found []*node) {
	if n == nil {
		return nil
	}
	for _, c := range n.children {
		if c.name == name {
			found = append(found, c)
		}
	}
	return found
}

func (n *node) attr(name string) string {
	if n == nil {
		return ""
	}
	for _, a := range n.attrs {
		if a.Name.Local == name {
			return a.Value
		}
	}
	return ""
}

// val returns the w:val of the element at a path.
func (n *node) val(path ...string) string { return n.child(path...).attr("val") }

var errDamaged = source.Damaged("Word file")

// readPart returns the root element of a part, or nil if the file has no such part.
func readPart(archive *zip.Reader, name string) (*node, error) {
	for _, f := range archive.File {
		if !strings.EqualFold(strings.ReplaceAll(f.Name, `\`, "/"), name) {
			continue
		}
		if f.Flags&1 != 0 {
			return nil, source.ErrPassword
		}
		// archive/zip stops at the declared size, so that size can be trusted.
		if f.UncompressedSize64 > source.MaxUnpacked {
			return nil, source.TooBig(source.MaxUnpacked>>20, "MiB when unpacked")
		}
		r, err := f.Open()
		if err != nil {
			return nil, errDamaged
		}
		root, err := parse(r)
		return root, errors.Join(err, r.Close())
	}
	return nil, nil
}

func parse(r io.Reader) (*node, error) {
	decoder := xml.NewDecoder(bufio.NewReaderSize(r, 32<<10))
	open := []*node{{}}
	for size := 0; size < source.MaxElements; {
		token, err := decoder.RawToken()
		top := open[len(open)-1]
		if errors.Is(err, io.EOF) && len(open) == 1 && len(top.children) > 0 {
			return top.children[0], nil
		} else if err != nil {
			return nil, errDamaged
		}
		switch t := token.(type) {
		case xml.StartElement:
			if len(open) > source.MaxDepth {
				return nil, source.ErrTooDeep
			}
			n := &node{name: t.Name.Local, attrs: t.Attr}
			top.children, open = append(top.children, n), append(open, n)
			size += 1 + len(t.Attr)/4
		case xml.EndElement:
			if len(open) == 1 || top.name != t.Name.Local {
				return nil, errDamaged
			}
			open = open[:len(open)-1]
		case xml.CharData:
			if top.name == "t" {
				top.text = append(top.text, t...)
			}
		}
	}
	return nil, source.TooBig(source.MaxElements, "XML elements")
}
