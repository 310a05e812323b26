package ui

import (
	"slices"

	"dais/game"
	"dais/ui/internal/flow"
	"dais/ui/internal/theme"
)

// cluePane is questionPane for a question that has no buzz positions.
func (m *match) cluePane(clue *game.Clue, at rect) []string {
	var rows []string
	for _, text := range clue.Content {
		rows = append(rows, flow.Styled(text, at.width, theme.Plain)...)
	}
	answer := m.cutAnswer(clauseRows(clue.Answer, at.width), max(at.height-len(rows)-1, at.height/3, 2), at.width)
	return slices.Concat(m.reader.scroll.View(rows, at.height-len(answer)-1), []string{""}, answer)
}

// withNotes draws a pane under the notes that go with it, which give way to it.
func (m *match) withNotes(at rect, needs int, pane func(rect) []string) []string {
	var notes []string
	for _, note := range m.v.Notes {
		notes = append(notes, flow.Paragraph(note, at.width, theme.Strong)...)
	}
	if room := min(max(at.height-needs-1, 1), at.height/3); len(notes) > room && room > 0 {
		notes = notes[:room]
		notes[room-1] = flow.Spread(notes[room-1], theme.Accent.Write(m.keyFor("a")+": more"), at.width)
	}
	if notes != nil {
		notes = append(notes, "")
	}
	return append(notes, pane(rect{at.x, at.y + len(notes), at.width, at.height - len(notes)})...)
}
