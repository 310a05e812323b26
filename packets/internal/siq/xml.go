package siq

import (
	"archive/zip"
	"encoding/xml"
	"errors"
	"fmt"
	"io"
	"strconv"
	"strings"
	"unicode"
	"unicode/utf8"

	"golang.org/x/text/encoding/charmap"

	"dais/packets/internal/charset"
	"dais/packets/internal/rich"
	"dais/packets/internal/source"
)

// decode reads an XML entry into one of the wire types.
func decode[T xmlPackage | xmlRecord](f *zip.File, into *T) error {
	data, err := unpack(f)
	if err != nil {
		return err
	}
	if len(data) == 0 {
		return source.Refusal{Cause: "its " + f.Name + " is empty", Cure: "download or copy it again"}
	}
	input := &tokenInput{Reader: strings.NewReader(legalText(data))}
	lexer := xml.NewDecoder(input)
	// Packages made by scripts have bare ampersands and HTML's entities. Tags
	// must still nest, which the outer decoder checks.
	lexer.Strict, lexer.Entity = false, xml.HTMLEntity
	err = xml.NewTokenDecoder(&tokens{input: input, lexer: lexer, counts: map[string]int{}}).Decode(into)
	if err == nil || errors.As(err, new(source.Refusal)) {
		return err
	}
	line, _ := lexer.InputPos()
	return source.Refusal{Cause: fmt.Sprintf("its %s is damaged at line %d", f.Name, line), Cure: resave}
}

func unpack(f *zip.File) ([]byte, error) {
	if err := unreadable(f); err != nil {
		return nil, err
	}
	// archive/zip stops at the declared size, so that size can be trusted.
	if f.UncompressedSize64 > maxXML {
		return nil, tooBig(maxXML>>20, "MiB of XML when unpacked")
	}
	r, err := f.Open()
	if err != nil {
		return nil, errDamaged
	}
	data, err := io.ReadAll(r)
	if errors.Join(err, r.Close()) != nil {
		return nil, errDamaged
	}
	return data, nil
}

var (
	declaration  = rich.Pattern(`^\s*<\?xml\s[^>]*>`)
	encodingName = rich.Pattern(`^\s*<\?xml\s[^>]*encoding\s*=\s*["']([^"']+)`)
	reference    = rich.Pattern(`&#(?:x[0-9a-fA-F]+|[0-9]+);`)
)

// legalText returns XML as UTF-8, without its declaration and the characters
// that XML forbids. Those come with pasted text, and would stop the decoder.
func legalText(data []byte) string {
	// Line ends are kept, so that an error has the right line.
	text := declaration().ReplaceAllStringFunc(charset.Decode(fromCodePage(data)), func(s string) string {
		return strings.Repeat("\n", strings.Count(s, "\n"))
	})
	text = reference().ReplaceAllStringFunc(text, func(ref string) string {
		digits, base := ref[2:len(ref)-1], 10
		if digits[0] == 'x' {
			digits, base = digits[1:], 16
		}
		if n, err := strconv.ParseInt(digits, base, 32); err != nil || legal(rune(n)) != rune(n) {
			return " "
		}
		return ref
	})
	return strings.Map(legal, text)
}

func legal(r rune) rune {
	if r < ' ' && r != '\n' && r != '\t' || r == 0xfffe || r == 0xffff {
		return ' '
	}
	return r
}

// fromCodePage follows the declaration only where the bytes are not UTF-8,
// because editors that convert a file leave its declaration as it was.
func fromCodePage(data []byte) []byte {
	declared := encodingName().FindSubmatch(data)
	if declared == nil || utf8.Valid(data) {
		return data
	}
	bare := func(name string) string {
		return strings.Join(strings.FieldsFunc(key(name), func(r rune) bool { return r == '-' || unicode.IsSpace(r) }), "")
	}
	name := bare(string(declared[1]))
	for _, page := range charmap.All {
		if bare(fmt.Sprint(page)) != name {
			continue
		}
		if decoded, err := page.NewDecoder().Bytes(data); err == nil {
			return decoded
		}
	}
	return data
}

// tokenInput cuts a token short. The lexer gathers all of a tag's attributes,
// at many times their size, before they can be counted.
type tokenInput struct {
	*strings.Reader
	left int
}

func (in *tokenInput) ReadByte() (byte, error) {
	if in.left--; in.left < 0 {
		return 0, tooBig(maxToken>>20, "MiB in one tag or text")
	}
	return in.Reader.ReadByte()
}

// tokens enforces the limits before the decoder builds anything from a token.
type tokens struct {
	input       *tokenInput
	lexer       *xml.Decoder
	depth, size int
	counts      map[string]int
}

func (t *tokens) Token() (xml.Token, error) {
	t.input.left = maxToken
	token, err := t.lexer.RawToken()
	switch token := token.(type) {
	case xml.StartElement:
		return t.start(token)
	case xml.EndElement:
		t.depth--
	}
	return token, err
}

func (t *tokens) start(e xml.StartElement) (xml.Token, error) {
	if t.depth++; t.depth > source.MaxDepth {
		return nil, errTooDeep
	}
	if t.size += 1 + len(e.Attr)/4; t.size > maxElements {
		return nil, tooBig(maxElements, "XML elements")
	}
	if name := e.Name.Local; name == "round" || name == "theme" || name == "question" {
		if t.counts[name]++; t.counts[name] > maxQuestions {
			return nil, tooBig(maxQuestions, name+"s")
		}
	}
	return e, nil
}
