package plain

import (
	"fmt"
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
	threeStars      = rich.Pattern(`\*\*\*([^*\s](?:[^*]*[^*\s])?)\*\*\*`)
	twoStars        = rich.Pattern(`\*\*((?:[^*\s]|\*[^*\s][^*\n]*\*)(?:[^*\n]|\n[^*\n]|\*[^*\s][^*\n]*\*)*?)\*\*`)
	oneStar         = rich.Pattern(`(^|[\s(\["“>_])\*([^*\s](?:(?:[^*\n]|\n[^*\n])*?[^*\s])?)\*`)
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
	if twoStars().MatchString(s) {
		single = "<em>$2</em>"
	}
	if strings.Contains(s, "*") {
		s = threeStars().ReplaceAllString(s, "<b><em>$1</em></b>")
		s = twoStars().ReplaceAllString(s, "<b>$1</b>")
		s = oneStar().ReplaceAllString(s, "$1<em>$2</em>")
	}
	if strings.Contains(s, "_") {
		s = twoScores().ReplaceAllString(s, "${1}"+required)
		s = oneScore().ReplaceAllString(s, "${1}"+single)
		s = innerScore().ReplaceAllString(s, "${1}"+single+"$3")
	}
	return s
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
