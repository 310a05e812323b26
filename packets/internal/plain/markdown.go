package plain

import (
	"fmt"
	"slices"
	"strings"

	"dais/packets/internal/rich"
)

// A Markdown library is no use here. It would renumber lists, take <AB> for
// HTML, pair the stars of two power marks, and join an answer to its question.
var (
	blockPrefix = rich.Pattern(`(?m)^[ \t]*(?:(?:#{1,6}|>+|[-*+•])[ \t]+)+|[ \t]+#+[ \t]*$|\\$`)
	escaped     = rich.Pattern("\\\\[!-/:-@\\[-`{-~]")
	powerMark   = rich.Pattern(`\( ?\* ?\)`)
	lineBreak   = rich.Pattern(`(?i)<br ?/?>`)
	knownTag    = rich.Pattern(`(?i)</?(?:b|u|i|em|strong|sub|sup)>`)

	pandocUnderline = rich.Pattern(`\[([^\[\]]+)\]\{\.(?:underline|ul)\}`)
	twoStars        = rich.Pattern(`\*\*[^*\s][^\n]*?(?:\n[^\n]+?)*?\*\*`)
	twoScores       = rich.Pattern(`(^|[^_])__([^_\s](?:[^_\n]*[^_\s])?)__`)
	// An underscore inside a word may be a subscript, so it must close within that word.
	oneScore   = rich.Pattern(`(^|[^_\pL\d])_([^_\s](?:[^_\n]*\n?[^_\n]*[^_\s])?)_`)
	innerScore = rich.Pattern(`(\pL)_(\pL{2,})_($|[^\pL\d_])`)
)

// toMarkup rewrites emphasis as tags. In Markdown _x_ is italic. In plain text
// it marks the required part of an answer.
func toMarkup(s string) string {
	s = lineBreak().ReplaceAllString(blockPrefix().ReplaceAllString(s, ""), "\n")
	s = escaped().ReplaceAllStringFunc(s, func(m string) string { return fmt.Sprintf("&#%d;", m[1]) })
	s = powerMark().ReplaceAllString(s, "(&#42;)")
	s = pairedTags(s)
	s = pandocUnderline().ReplaceAllString(s, "<u>$1</u>")
	const required = "<req>$2</req>"
	single := required
	markdown := twoStars().MatchString(s)
	if markdown {
		single = "<em>$2</em>"
	}
	if strings.Contains(s, "*") {
		s = pairStars(s, markdown)
	}
	if strings.Contains(s, "_") {
		if !allIdentifiers(twoScores().FindAllStringSubmatch(s, -1)) {
			s = twoScores().ReplaceAllString(s, "${1}"+required)
		}
		s = oneScore().ReplaceAllString(s, "${1}"+single)
		s = innerScore().ReplaceAllString(s, "${1}"+single+"$3")
	}
	return s
}

// allIdentifiers reports whether a file has __x__ only as programmers write it,
// as in __init__. One that marks its answers so has many, and not all so plain.
func allIdentifiers(matches [][]string) bool {
	const few = 8
	return len(matches) <= few && !slices.ContainsFunc(matches, func(m []string) bool {
		return strings.ContainsFunc(m[2], func(r rune) bool { return r < 'a' || r > 'z' })
	})
}

// pairedTags keeps as markup only the tags that are closed somewhere, since an
// author's initials may be <EM>.
func pairedTags(s string) string {
	closed := map[string]bool{}
	for _, tag := range knownTag().FindAllString(s, -1) {
		closed[tag] = true
	}
	return knownTag().ReplaceAllStringFunc(s, func(tag string) string {
		if closed["</"+strings.TrimLeft(tag, "</")] {
			return strings.ToLower(tag)
		}
		return "&lt;" + tag[1:]
	})
}
