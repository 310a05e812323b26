package layout

import (
	"cmp"
	"slices"
	"strings"

	"dais/packets/internal/rich"
	"dais/packets/internal/source"
)

// line is a clean line of the document, with the label that it seems to have.
type line struct {
	source.Line
	label
	plain string
}

func newLine(l source.Line) line {
	plain := l.Text.String()
	return line{l, readLabel(plain), plain}
}

// body returns the line without its label.
func (l line) body() rich.Text { return rich.From(l.Text, l.length) }

var (
	ruler      = rich.Pattern(`^[-–—_=~*·•. ]{3,}$`)
	innerHints = []string{"answer", "bonus:", "[10"}
	// Some labels are plain enough to be known in the middle of a line.
	innerLabel = rich.Pattern(`(?:^|[^A-Za-z])(ANSWERS? ?:)|[.?!”")\]] ?((?i:answer:|bonus:))|[^\[(] ?(\[(?i:10[emh]?)\] ?\S)`)
)

func prepare(document []source.Line) []line {
	lines := make([]line, 0, len(document))
	var lost string // the doubt of a line with no text, which goes to the next
	for _, l := range document {
		l.Text, l.Side = rich.Tidy(l.Text), rich.Tidy(l.Side)
		lost = cmp.Or(l.Doubt, lost)
		if whole := rich.Join(" ", l.Text, l.Side); len(whole) > 0 && !ruler().MatchString(whole.String()) {
			next := newLine(source.Line{Text: whole, Side: l.Side, Page: l.Page, Gap: l.Gap, Wraps: l.Wraps, Doubt: lost})
			lines, lost = append(lines, next), ""
		}
	}
	if isPasted(lines) {
		rewrap(lines)
	}
	lines = dropRunningHeads(dropColumnTitles(lines))
	if hasAnswerColumn(lines) {
		lines = readAnswerColumn(lines)
	}
	var out []line
	for _, l := range lines {
		out = append(out, splitAtLabels(l)...)
	}
	return out
}

// isPasted reports whether wrapped text was pasted into a document, so that
// each of its lines became a paragraph.
func isPasted(lines []line) bool {
	broken := 0
	for i := 1; i < len(lines); i++ {
		if lines[i].Wraps {
			return false
		}
		if lines[i].role == prose && startsLower(lines[i].plain) && !endsSentence(lines[i-1].plain) {
			broken++
		}
	}
	return broken*8 > len(lines)
}

func rewrap(lines []line) {
	bare := make([]source.Line, len(lines))
	for i, l := range lines {
		bare[i].Text = l.Text
	}
	source.MarkWraps(bare)
	for i := range lines {
		lines[i].Gap, lines[i].Wraps = bare[i].Gap, bare[i].Wraps
	}
}

func splitAtLabels(l line) []line {
	if !containsAny(strings.ToLower(l.plain[l.length:]), innerHints) {
		return []line{l}
	}
	var cuts []int
	for _, m := range innerLabel().FindAllStringSubmatchIndex(l.plain, source.MaxLines) {
		// "7. Bonus:" is one label.
		if at := max(m[2], m[4], m[6]); at > l.length {
			cuts = append(cuts, at)
		}
	}
	if cuts == nil {
		return []line{l}
	}
	var out []line
	for i, piece := range rich.Cut(l.Text, cuts) {
		part := l.Line
		part.Text, part.Gap, part.Wraps = rich.Trim(piece, " "), l.Gap && i == 0, l.Wraps && i == len(cuts)
		out = append(out, newLine(part))
	}
	return slices.DeleteFunc(out, func(l line) bool { return l.plain == "" })
}

func endsSentence(s string) bool {
	s = strings.TrimRight(s, `"”’')] `)
	return strings.HasSuffix(s, "…") || s != "" && strings.ContainsAny(s[len(s)-1:], ".?!:")
}

func wordCount(s string) int { return len(strings.Fields(s)) }
