// Package words splits a command line. Double quotes group words, and two in
// a row inside them stand for one. Apostrophes and backslashes are ordinary
// letters, since names and Windows paths hold them.
package words

import (
	"errors"
	"strings"
	"unicode"
)

// ErrOpenQuote reports a double quote with no partner.
var ErrOpenQuote = errors.New(`a double quote is not closed: add the second "`)

// Word processors curl the quotes of a pasted script.
func isQuote(r rune) bool { return r == '"' || r == '“' || r == '”' }

// Cut returns the first word of line without its quotes, and the rest.
func Cut(line string) (word, rest string, err error) {
	runes := []rune(strings.TrimSpace(line))
	var b strings.Builder
	var opener rune
	for i := 0; i < len(runes); i++ {
		switch r := runes[i]; {
		case opener == 0 && unicode.IsSpace(r):
			return b.String(), strings.TrimSpace(string(runes[i:])), nil
		case opener == 0 && isQuote(r):
			opener = r
		case opener == '"' && r == '"' && i+1 < len(runes) && runes[i+1] == '"':
			b.WriteRune(r)
			i++
		case opener == '"' && r == '"', opener != '"' && isQuote(r):
			opener = 0
		default:
			b.WriteRune(r)
		}
	}
	if opener != 0 {
		return "", "", ErrOpenQuote
	}
	return b.String(), "", nil
}

// Commands splits line at the semicolons outside quotes, and drops blank pieces.
func Commands(line string) []string {
	quoted := false
	pieces := strings.FieldsFunc(line, func(r rune) bool {
		quoted = quoted != isQuote(r)
		return r == ';' && !quoted
	})
	var commands []string
	for _, p := range pieces {
		if p = strings.TrimSpace(p); p != "" {
			commands = append(commands, p)
		}
	}
	return commands
}

// Quote returns s in the form that Cut reads back as one word.
func Quote(s string) string {
	if s != "" && !strings.ContainsFunc(s, func(r rune) bool { return unicode.IsSpace(r) || isQuote(r) || r == ';' }) {
		return s
	}
	return `"` + strings.ReplaceAll(s, `"`, `""`) + `"`
}
