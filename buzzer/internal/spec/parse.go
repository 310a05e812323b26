package spec

import (
	"bytes"
	"errors"
	"fmt"
	"strings"
	"unicode"
	"unicode/utf8"

	"github.com/pelletier/go-toml/v2"
	"golang.org/x/text/encoding/charmap"
	utf "golang.org/x/text/encoding/unicode"
	"golang.org/x/text/transform"
)

// Parse reads a profile. Its errors begin with the name and, if known, the line.
func Parse(name string, data []byte) (*Spec, error) {
	name = printable(name)
	source, err := text(data)
	if err != nil {
		return nil, fmt.Errorf("%s: %w", name, err)
	}
	var file File
	if err := toml.NewDecoder(strings.NewReader(source)).DisallowUnknownFields().Decode(&file); err != nil {
		// Text pasted from a web page has no-break spaces where TOML allows none.
		if strings.Contains(source, "\u00a0") {
			return Parse(name, []byte(strings.ReplaceAll(source, "\u00a0", " ")))
		}
		line, problem := explain(source, err)
		return nil, located(name, line, problem)
	}
	spec, fault := compile(file)
	if fault != nil {
		return nil, located(name, lineOf(source, fault.key), fault.key+": "+fault.problem)
	}
	spec.Name, spec.Source = name, source
	return spec, nil
}

func located(name string, line int, problem string) error {
	if line > 0 {
		name += fmt.Sprintf(", line %d", line)
	}
	return errors.New(name + ": " + printable(problem))
}

// text undoes what editors do to a file: byte order marks, UTF-16, the Windows
// code page, and other systems' line ends.
func text(data []byte) (string, error) {
	guess := utf.UTF8
	switch {
	case bytes.IndexByte(data, 0) == 0:
		guess = utf.UTF16(utf.BigEndian, utf.IgnoreBOM)
	case bytes.IndexByte(data, 0) == 1:
		guess = utf.UTF16(utf.LittleEndian, utf.IgnoreBOM)
	case !utf8.Valid(data):
		guess = charmap.Windows1252
	}
	decoded, _, err := transform.Bytes(utf.BOMOverride(guess.NewDecoder()), data)
	if err != nil || bytes.IndexByte(decoded, 0) >= 0 {
		return "", errors.New("this is not a text file; a profile is TOML, as `dais buzzer list default` prints it")
	}
	return strings.NewReplacer("\r\n", "\n", "\r", "\n").Replace(string(decoded)), nil
}

// printable keeps a file's text from steering the terminal.
func printable(s string) string {
	return strings.Map(func(r rune) rune {
		if unicode.IsPrint(r) {
			return r
		}
		return ' '
	}, s)
}
