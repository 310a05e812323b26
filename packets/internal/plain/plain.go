// Package plain reads plain text and Markdown. They share a reader because
// nothing in a file's content tells them apart for certain.
package plain

import (
	"strings"

	"dais/packets/internal/rich"
	"dais/packets/internal/source"
)

// Read returns the lines of decoded text.
func Read(text string) ([]source.Line, error) {
	if len(text) > source.MaxText {
		return nil, source.ErrTooMuchText
	}
	if strings.Count(text, "\n") > 2*source.MaxLines {
		return nil, source.ErrTooManyRows
	}
	styled := rich.ParseMarkup(toMarkup(text))
	var ends []int
	for i, r := range styled.String() {
		if r == '\n' || r == '\f' || r == '\v' || r == '\u2028' || r == '\u2029' || r == '\u0085' {
			ends = append(ends, i)
		}
	}
	if len(ends) > 2*source.MaxLines {
		return nil, source.ErrTooManyRows
	}
	var lines []source.Line
	page, gap := min(1, strings.Count(text, "\f")), true
	for _, t := range rich.Cut(styled, ends) {
		if strings.HasPrefix(t.String(), "\f") {
			page++
		}
		// Markup takes up room too, so a line that looks short can wrap inside emphasis.
		if n := len(lines); n > 0 && !gap && len(t) > 0 && t[0].Style != 0 {
			lines[n-1].Wraps = true
		}
		if t = rich.Sanitize(t); len(t) == 0 {
			gap = true
			continue
		}
		for _, l := range tableRow(t) {
			l.Page, l.Gap, gap = page, gap || l.Gap, false
			lines = append(lines, l)
		}
	}
	source.MarkWraps(lines)
	return lines, nil
}

// tableRow divides a row of a Markdown table into its cells, and leaves any other line whole.
func tableRow(t rich.Text) []source.Line {
	s := t.String()
	if !strings.HasPrefix(s, "|") || !strings.HasSuffix(s, "|") {
		return []source.Line{{Text: t}}
	}
	if strings.Trim(s, "|-: ") == "" {
		return nil
	}
	var bars []int
	for i := 1; i < len(s)-1 && len(bars) < source.MaxDepth; i++ {
		if s[i] == '|' {
			bars = append(bars, i)
		}
	}
	var cells [][]source.Line
	for _, cell := range rich.Cut(t, bars) {
		cells = append(cells, []source.Line{{Text: rich.Trim(cell, "| ")}})
	}
	return source.Row(cells)
}
