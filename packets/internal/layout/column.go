package layout

import (
	"slices"
	"strings"

	"dais/packets/internal/rich"
	"dais/packets/internal/source"
)

// pointsLine follows a question's title in a packet laid out as a table.
var pointsLine = rich.Pattern(`(?i)^\(?\d+ points?(?: per part| each)?\)?$`)

var columnTitles = rich.Pattern(`(?i)^(?:(?:no|nr|num|number|#|q#?)\.? )?(?:(?:question|clue|` + tossupWord + `)s?|bonus(?:es)?) answers?$`)

// dropColumnTitles removes a table's top row, whose cells may be one line or a line each.
func dropColumnTitles(lines []line) []line {
	const mostCells = 3
	drop := make([]bool, len(lines))
	for i, l := range lines {
		if len(l.plain) > longestHeading || !strings.Contains(strings.ToLower(l.plain), "answer") {
			continue
		}
		row := ""
		for from := i; from >= max(0, i+1-mostCells); from-- {
			if row = strings.TrimSpace(lines[from].plain + " " + row); columnTitles().MatchString(row) {
				copy(drop[from:], slices.Repeat([]bool{true}, i+1-from))
			}
		}
	}
	if !slices.Contains(drop, true) {
		return lines
	}
	return without(lines, drop)
}

// hasAnswerColumn reports whether answers stand beside their questions, unlabelled.
func hasAnswerColumn(lines []line) bool {
	labels, sides := 0, 0
	for _, l := range lines {
		if len(l.Side) > 0 {
			sides++
		}
		if l.role == answerLine || answerLabel().MatchString(l.Side.String()) {
			labels++
		}
	}
	return sides > 0 && labels*20 < sides && labels < 3
}

// readAnswerColumn moves the right-hand cell of each row to an answer line after the row.
func readAnswerColumn(lines []line) (out []line) {
	var cell []line
	var question string // the last line of the left-hand cells
	flush := func() {
		out, cell = append(out, cell...), nil
	}
	for i, l := range lines {
		// A row starts where a new cell does, or where a number follows a whole sentence.
		newCell := len(l.Side) > 0 && i > 0 && (len(lines[i-1].Side) == 0 || len(l.plain) > rich.Len(l.Side) && l.number > 0 && endsSentence(question))
		if l.Gap || newCell || l.number > 0 && hasCue(l.plain) || l.role == named || l.role == heading {
			flush()
		}
		if left := l.plain[:len(l.plain)-rich.Len(l.Side)]; left != "" {
			question = left
		}
		if len(l.Side) == 0 || l.role == heading || pointsLine().MatchString(l.plain) {
			out = append(out, l)
			continue
		}
		side := line{Line: source.Line{Text: l.Side, Wraps: true}, plain: l.Side.String()}
		if cell == nil {
			side.role = answerLine
		} else {
			side.role = answerRest
		}
		cell = append(cell, side)
		if l.Text = rich.Until(l.Text, len(l.plain)-len(side.plain)); len(l.Text) > 0 {
			out = append(out, newLine(l.Line))
		}
	}
	flush()
	return out
}
