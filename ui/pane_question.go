package ui

import (
	"cmp"
	"fmt"
	"slices"
	"strings"

	tea "github.com/charmbracelet/bubbletea"

	"dais/game"
	"dais/packets"
	"dais/ui/internal/flow"
	"dais/ui/internal/theme"
	"dais/ui/internal/widget"
)

// rect is a pane's place on the screen.
type rect struct{ x, y, width, height int }

// questionPane draws the question, and below it the answer, which stays in
// view however the question scrolls.
func (m *match) questionPane(at rect) []string {
	reading := m.reading()
	m.reader.width = at.width
	if reading.Clue != nil {
		return m.cluePane(reading.Clue, at)
	}
	if len(reading.Passages) == 0 {
		return m.paperPane(at.width)
	}
	rows := m.leadin(reading, at.width)
	above, l := len(rows), m.words()
	rows = append(rows, m.passageRows(l)...)

	answer := answerRows(reading.Passages[reading.Current].Answer, at.width)
	// Until somebody has to be ruled on, the question needs the room more.
	share := at.height / 4
	if m.v.Allows(game.Right) && !m.marker.late {
		share = at.height * 3 / 5
	}
	answer = m.cutAnswer(answer, max(at.height-len(rows)-1, share, 2), at.width)
	height := at.height - len(answer) - 1

	scroll := &m.reader.scroll
	if word, _ := m.cursor(); m.reader.follow && !word.IsZero() {
		scroll.Top = flow.Follow(scroll.Top, above+l.stops[l.find(word)].row, len(rows), widget.Room(len(rows), height))
	}
	if m.marker.labels && m.marker.line >= 0 {
		scroll.Top = flow.Follow(scroll.Top, above+m.marker.line+1, len(rows), widget.Room(len(rows), height))
	}
	shown := widget.Room(len(rows), height)
	rows = scroll.View(rows, height)
	if m.markable() && !m.marker.labels {
		for _, s := range l.stops {
			if y := above + s.row - scroll.Top; y >= 0 && y < shown {
				m.targets = append(m.targets, target{at.x + s.x, at.y + y, s.width + 1, func() { m.clickWord(s.word) }})
			}
		}
	}
	return slices.Concat(rows, []string{""}, answer)
}

// markable reports whether the text on the screen is a tossup's.
func (m *match) markable() bool { return m.marker.late || m.v.Floor != 0 || m.v.Allows(game.Buzz) }

// leadin is a bonus's first passage. It is read with the first part, and stays muted after.
func (m *match) leadin(reading game.Reading, width int) []string {
	if reading.Current == 0 || len(reading.Passages[0].Text) == 0 {
		return nil
	}
	pen := theme.Plain
	if reading.Current > 1 {
		pen = theme.Muted
	}
	return append(flow.Styled(reading.Passages[0].Text, width, pen), "")
}

func (m *match) passageRows(l *layout) []string {
	word, guess := m.cursor()
	cursor, at := theme.Selected, stop{}
	if guess {
		cursor = theme.Muted.And(theme.Selected)
	}
	if !word.IsZero() {
		at = l.stops[l.find(word)]
	}
	rows := make([]string, len(l.lines))
	for i, line := range l.lines {
		rows[i] = line.Write(func(c flow.Cell) string {
			if c.Buzzable() && game.WordAt(c.Index) == at.word {
				return c.Write(cursor)
			}
			return c.Write(theme.Plain)
		})
	}
	if last := len(rows) - 1; last >= 0 && m.markable() && (!m.marker.labels || m.marker.line >= 0) {
		pen := theme.Muted
		if at.word == game.End {
			pen = theme.Buzzed
		}
		rows[last] += " " + pen.Write(endSign)
	}
	if m.marker.labels {
		return withLabels(rows, l, m.marker.line)
	}
	return rows
}

// withLabels letters each line, and once one is chosen, each of its words. No
// label covers any text, since the moderator has to find the word in it.
func withLabels(rows []string, l *layout, chosen int) []string {
	if chosen < 0 {
		for i := range rows {
			rows[i] = theme.Buzzed.Write(label(i)) + " " + rows[i]
		}
		return rows
	}
	var letters string
	for i, s := range l.stopsOn(chosen) {
		letters += flow.Blank(s.x-flow.Width(letters)) + theme.Buzzed.Write(label(i))
	}
	return slices.Insert(rows, min(chosen+1, len(rows)), letters)
}

func (m *match) paperPane(width int) []string {
	title := strings.ToLower(m.v.Reading.Title)
	rows := flow.Paragraph("Read "+title+" from paper.", width, theme.Strong)
	advice := "No packet is loaded. Press " + m.keyFor("l") + " to load one."
	if m.shown.Setup().Packet != nil {
		advice = ""
	}
	if m.v.Reading.RanOut {
		rows = flow.Paragraph("The packet has no "+title+".", width, theme.Strong)
		advice = "Press " + m.keyFor("l") + " to load more questions, or read one from paper and rule as usual."
	}
	return append(rows, flow.Paragraph(advice, width, theme.Muted)...)
}

const answerIndent = 8

// answerRows writes an answer line with a row or more for each of its clauses.
func answerRows(line packets.Text, width int) []string {
	if len(line) == 0 {
		return clauseRows(nil, width)
	}
	return clauseRows(packets.SplitAnswer(line), width)
}

func clauseRows(clauses []packets.Clause, width int) (rows []string) {
	if len(clauses) == 0 {
		return []string{theme.Wrong.Write("The packet gives no answer here: look at the original.")}
	}
	for _, clause := range clauses {
		name, pen := theme.Muted.Write(strings.ToLower(clause.Kind.String())), theme.Plain
		switch clause.Kind {
		case packets.Answer:
			name = theme.Accent.Write("ANSWER")
		case packets.Remark:
			name, pen = theme.Accent.Write("note"), theme.Accent.And(theme.Italic)
		default:
		}
		rows = append(rows, flow.Beside([]string{name}, answerIndent, "", flow.Styled(clause.Text, width-answerIndent, pen))...)
	}
	return rows
}

func (m *match) cutAnswer(rows []string, height, width int) []string {
	if len(rows) <= height {
		return rows
	}
	more := theme.Accent.Write(fmt.Sprintf("%s: %d more", m.keyFor("a"), len(rows)-height))
	rows[height-1] = flow.Spread(rows[height-1], more, width)
	return rows[:height]
}

// showAnswer shows whole whatever may have been cut to fit: the answer, or the notes.
func (m *match) showAnswer() {
	reading, notes := m.reading(), m.v.Notes
	page := widget.Page{Heading: cmp.Or(reading.Title, m.v.Stage)}
	switch {
	case reading.Clue != nil:
		page.Rows = func(width int) []string { return clauseRows(reading.Clue.Answer, width) }
	case len(reading.Passages) > 0:
		page.Rows = func(width int) []string { return answerRows(reading.Passages[reading.Current].Answer, width) }
	case notes != nil:
		page.Rows = func(width int) []string { return flow.Paragraph(strings.Join(notes, "\n"), width, theme.Plain) }
	default:
		m.tell("There is no answer line to show.")
		return
	}
	m.Panel = &glance{page, m}
}

// glance is a page that a ruling key closes and then acts through, since the
// page was opened to decide that very ruling.
type glance struct {
	widget.Page
	match *match
}

func (g *glance) Key(k tea.KeyMsg) bool {
	if !g.Page.Key(k) {
		return false
	}
	if slices.ContainsFunc(g.match.app.hotkeys, func(h hotkey) bool { return h.matches(k) && h.role != 0 && h.verb != "" && h.role != game.RoleAdvance }) {
		g.match.hotkey(k)
	}
	return true
}
