package ui

import (
	"fmt"

	"dais/formats"
	"dais/game"
	"dais/packets"
	"dais/ui/internal/flow"
	"dais/ui/internal/theme"
	"dais/ui/internal/widget"
	"dais/ui/internal/wiring"
)

const (
	// formTop is the number of rows above the fields or a panel.
	formTop    = 2
	formWidth  = 110
	labelWidth = 12
)

func (f *form) view(width, height int) []string {
	width = min(width, formWidth)
	inner := width - 2
	heading, hints := f.heading, f.hints()
	notes := flow.Paragraph(packets.Clean(f.trouble), inner, theme.Wrong.And(theme.Strong))
	room := height - formTop - 1
	var body []string
	if f.Panel != nil {
		heading, hints = f.Panel.Title(), f.Panel.Hints()
		body = f.Panel.View(inner, room-len(notes))
	} else {
		notes = append(notes, f.packetNotes(inner)...)
		body = f.fieldRows(inner, room-min(len(notes), 2), room >= len(f.fields)+len(notes)+5)
	}
	if len(body)+len(notes) < room {
		body = append(body, "")
	}
	rows := append([]string{flow.Rule(theme.Strong.Write("Dais · "+heading), "", width), ""}, indent(append(body, notes...))...)
	return append(flow.Rows(rows, height-1), " "+widget.HintLine(hints, inner))
}

func indent(rows []string) []string {
	indented := make([]string, len(rows))
	for i, row := range rows {
		indented[i] = " " + row
	}
	return indented
}

func (f *form) fieldRows(width, height int, gaps bool) (rows []string) {
	f.rowFields = nil
	for i := flow.Follow(0, f.focus, len(f.fields), height); i < len(f.fields) && len(rows) < height; i++ {
		if f.fields[i].gap && gaps {
			rows, f.rowFields = append(rows, ""), append(f.rowFields, -1)
		}
		rows, f.rowFields = append(rows, f.fieldRow(i, width)), append(f.rowFields, i)
	}
	return rows
}

func (f *form) fieldRow(i, width int) string {
	field, focused := f.fields[i], i == f.focus
	lead := "  " + flow.Fit(field.label, labelWidth)
	if focused {
		lead = theme.Accent.Write("▸ " + flow.Fit(field.label, labelWidth))
	}
	width -= labelWidth + 2
	var text string
	switch {
	case field.input == nil && focused:
		text = theme.Selected.Write(field.value())
	case field.input == nil:
		text = field.value()
	case field.input.Value() == "" && focused:
		text = field.input.View(width) + theme.Muted.Write(field.hint)
	case field.input.Value() == "":
		text = theme.Muted.Write(field.hint)
	case focused && f.fresh:
		text = theme.Selected.Write(field.input.Value())
	case focused:
		text = field.input.View(width)
	default:
		text = field.input.Value()
	}
	if i == 0 {
		text += "  " + theme.Muted.Write(f.rules.Summary)
	}
	return lead + flow.Trim(text, width)
}

// packetNotes says what the packet holds, and all that is doubtful about it.
func (f *form) packetNotes(width int) []string {
	p := f.request.opened
	if p == nil {
		return flow.Paragraph(f.busy, width, theme.Accent)
	}
	notes := flow.Paragraph(wiring.Counts(p), width, theme.Muted)
	trial := game.Setup{Rules: f.rules.Rules, Packet: p}
	for i := range f.entry.Least {
		trial.Teams = append(trial.Teams, game.Individuals(teamLetter(i))...)
	}
	_, r, err := formats.New(trial)
	if err != nil && f.rules.Rules.Name != "" {
		r.Warnings = []string{err.Error()}
	}
	for _, warning := range r.Warnings {
		notes = append(notes, flow.Paragraph(warning, width, theme.Strong)...)
	}
	for _, doubt := range wiring.Doubts(p) {
		notes = append(notes, flow.Paragraph(doubt, width, theme.Plain)...)
	}
	return notes
}

func (f *form) hints() []widget.Hint {
	hints := []widget.Hint{{Key: "↑↓", Does: "move"}, {Key: "enter", Does: "change"}}
	switch {
	case f.fields[f.focus].open == nil:
		hints[1].Does = "next"
	case f.focus == len(f.fields)-1:
		hints[1].Does = "go"
	}
	hints = append(hints, widget.Hint{Key: "ctrl+s", Does: "done"})
	if p := f.request.opened; p != nil && len(p.Doubts) > 0 {
		hints = append(hints, widget.Hint{Key: "ctrl+d", Does: fmt.Sprintf("doubts (%d)", len(p.Doubts))})
	}
	if f.app.match != nil {
		return append(hints, widget.Hint{Key: "esc", Does: "back to the game"})
	}
	return append(hints, widget.Hint{Key: "ctrl+c", Does: "quit"})
}
