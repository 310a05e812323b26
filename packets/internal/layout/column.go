package layout

import (
	"dais/packets/internal/rich"
	"dais/packets/internal/source"
)

// pointsLine follows a question's title in a packet laid out as a table.
var pointsLine = rich.Pattern(`(?i)^\(?\d+ points?(?: per part| each)?\)?$`)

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
	flush := func() {
		out, cell = append(out, cell...), nil
	}
	for i, l := range lines {
		// A row starts where a new cell does, or where a number stands beside one.
		newCell := len(l.Side) > 0 && i > 0 && (len(lines[i-1].Side) == 0 || len(l.plain) > rich.Len(l.Side) && l.number > 0)
		if l.Gap || newCell || l.role == named || l.role == heading {
			flush()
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
