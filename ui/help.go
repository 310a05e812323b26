package ui

import (
	"slices"

	"dais/game"
	"dais/ui/internal/flow"
	"dais/ui/internal/theme"
	"dais/ui/internal/widget"
)

// showHelp begins with the last response, if the screen had to cut that short.
func (m *match) showHelp() {
	said := m.cutShort
	m.Panel = &widget.Page{Heading: "Help", Rows: func(width int) []string {
		if said == "" {
			return m.helpRows(width)
		}
		return slices.Concat(flow.Paragraph(said, width, theme.Plain), []string{""}, m.helpRows(width))
	}}
}

// helpRows lists the keys and commands that apply now, and then the others.
func (m *match) helpRows(width int) []string {
	const keyWidth = 8
	now, other := []string{theme.Strong.Write("Keys that work now")}, []string{"", theme.Strong.Write("Other keys")}
	offers := m.offers()
	for _, h := range m.app.hotkeys {
		hint, applies := h.hint(m, offers)
		about := h.about
		if applies && h.role != 0 && h.role != game.RoleAdvance && h.role != game.RoleClear {
			about += " (" + hint.Does + ")"
		}
		row := flow.Beside([]string{theme.Accent.Write(hint.Key)}, keyWidth, "", flow.Paragraph(about, width-keyWidth, theme.Plain))
		if applies {
			now = append(now, row...)
		} else {
			other = append(other, row...)
		}
	}
	commands := []string{"", theme.Strong.Write("Commands that apply now, after :")}
	for _, verb := range game.Verbs() {
		if m.v.Allows(verb) || verb == game.SetClock {
			commands = append(commands, flow.Paragraph(verb.Usage(), width, theme.Accent)...)
			commands = append(commands, flow.Beside(nil, keyWidth, "", flow.Paragraph(verb.Help(), width-keyWidth, theme.Plain))...)
		}
	}
	return slices.Concat(now, other, commands)
}
