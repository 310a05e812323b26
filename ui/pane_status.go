package ui

import (
	"cmp"
	"fmt"
	"slices"
	"strings"

	"dais/game"
	"dais/game/report"
	"dais/packets"
	"dais/ui/internal/flow"
	"dais/ui/internal/theme"
	"dais/ui/internal/widget"
)

// header is the top row. The score and the clock never move.
func (m *match) header(width int) string {
	status := []string{m.clockText(), m.app.box.statusText(), m.app.hq.statusText(), theme.Muted.Write("✓ saved")}
	if m.table.SaveError() != nil {
		status[len(status)-1] = theme.Alarm.Write("NOT SAVED")
	}
	right := strings.Join(slices.DeleteFunc(status, func(s string) bool { return s == "" }), "  ")
	nameWidth := max((width-flow.Width(right)-len(m.v.Stage)-2)/len(m.v.Teams)-7, 5)
	var left string
	for i, t := range m.v.Teams {
		if !m.isCrowded() {
			left += flow.Trim(t.Name, nameWidth) + " " + theme.Strong.Write(fmt.Sprintf("%-4d", t.Score)) + m.ghostScore(i) + " "
		}
	}
	setup := m.shown.Setup()
	whole := report.Title(setup)
	setup.Packet = nil
	room := width - flow.Width(left) - flow.Width(right)
	for _, title := range []string{whole + " · ", report.Title(setup) + " · ", ""} {
		if middle := theme.Muted.Write(title) + m.v.Stage; flow.Width(middle) < room {
			return flow.Spread(left+flow.Blank((room-flow.Width(middle))/2)+middle, right, width)
		}
	}
	// The score gives way to nothing.
	return flow.Spread(left, flow.TrimLeft(right, width-flow.Width(left)-1), width)
}

// alerts are rows for what must not be missed, the gravest first.
func (m *match) alerts(width int) (rows []string) {
	add := func(text string, pen theme.Pen) {
		for _, row := range flow.Paragraph(packets.Clean(text), width-2, theme.Plain) {
			rows = append(rows, pen.Write(flow.Fit(" "+row, width)))
		}
	}
	if err := m.table.SaveError(); err != nil {
		add(fmt.Sprintf("NOT SAVED. Play on: Dais keeps trying, and %s saves somewhere else. %v", m.keyFor("ctrl+s"), err), theme.Alarm)
	}
	if err := m.app.box.status.Err; err != nil {
		add(fmt.Sprintf("Box: %v. The digit keys still buzz.", strings.TrimSuffix(err.Error(), ".")), theme.Wrong)
	}
	add(m.expiryAlert(), theme.Alarm)
	if err := m.app.keysTrouble; err != nil {
		add("The keys are the usual ones. "+err.Error(), theme.Wrong)
	}
	if m.guided() || m.Panel == nil {
		add(m.guideAlert(), theme.Selected.And(theme.Strong))
	}
	if alert := m.planAlert(); m.Panel == nil || m.lens != lensNow {
		add(alert.text, alert.pen)
	}
	if m.Panel != nil {
		return rows
	}
	add(m.v.Caution, theme.Selected.And(theme.Strong))
	add(m.clockAlert(), theme.Accent)
	add(m.exportAlert(), theme.Buzzed)
	if m.shownBefore() && m.v.Allows(game.Replace) {
		add(m.v.Reading.Title+" was shown before. If any of it was read aloud, "+m.keyFor("x")+" replaces it.", theme.Accent)
	}
	return rows
}

// titleRule heads the main pane, and keeps the last answer in view.
func (m *match) titleRule(width int) string {
	if m.marker.late {
		return flow.Rule(theme.Strong.Write(m.reading().Title), "", width)
	}
	previous := ""
	if clauses := packets.SplitAnswer(m.v.Previous); len(m.v.Previous) > 0 && len(clauses) > 0 {
		previous = theme.Muted.Write("last answer ") + strings.Join(flow.Styled(clauses[0].Text, 4*width, theme.Plain), " ")
	}
	return flow.Rule(theme.Strong.Write(cmp.Or(m.v.Reading.Title, m.v.Stage)), previous, width)
}

// banner says who has the floor, or else whose turn it is.
func (m *match) banner(width int) string {
	countdown := m.countdownText()
	if m.v.Floor != 0 {
		seat := m.v.Seat(m.v.Floor)
		who := " ▶ " + strings.ToUpper(seat.Name)
		if team := m.v.Teams[seat.Team].Name; team != seat.Name {
			who += " · " + team
		}
		who += " · seat " + m.seatLabel(seat)
		if later := m.presses.laterText(m.v); later != "" {
			who += "   " + later
		}
		return theme.Buzzed.Write(flow.Spread(who, countdown+" ", width))
	}
	cue := theme.Strong.Write(m.v.Cue)
	switch {
	case m.marker.late:
		cue = theme.Accent.Write("Marking " + m.v.LastBuzz.Player + "'s buzz")
	case m.correcting() && m.app.box.inUse():
		cue = theme.Muted.Write("The box is held off while the history is open")
	case m.presses.held && m.v.Allows(game.Buzz):
		cue = theme.Accent.Write("The box is held off until your next key: esc opens it")
	case m.isOver():
		return theme.Buzzed.Write(flow.Fit(" "+m.v.Cue, width))
	case m.marker.word == game.End:
		cue += theme.Muted.Write(" · the reading has ended")
	}
	return flow.Rule(cue, theme.Accent.Write(countdown), width)
}

// messages is the last ruling and any note, in at least two rows.
func (m *match) messages(width, most int) []string {
	ruling := flow.Paragraph(m.ruling.text, width, m.ruling.pen)
	note := flow.Paragraph(m.note.text, width, m.note.pen)
	if m.line.input != nil && note == nil {
		note = []string{m.lineAdvice(width)}
	}
	if note == nil && m.hasPlan() {
		note = []string{theme.Muted.Write(flow.Trim("Planned ("+m.keyFor("g")+"): "+planSummary(m.table.Plan()), width))}
	}
	rows := slices.Concat(ruling[:min(len(ruling), max(most-len(note), 1))], note)
	if m.cutShort = ""; len(rows) > most {
		m.cutShort = m.ruling.text + " " + m.note.text
		rows[most-1] = flow.Spread(rows[most-1], theme.Accent.Write(m.keyFor("?")+": more"), width)
	}
	return flow.Rows(rows, min(max(len(rows), 2), most))
}

// bottomLine is the command line, or the keys that work now.
func (m *match) bottomLine(width int) string {
	switch {
	case m.line.input != nil:
		return theme.Accent.Write(":") + m.line.input.View(width-1)
	case m.Panel != nil:
		return widget.HintLine(m.Panel.Hints(), width)
	case m.marker.labels:
		return widget.HintLine([]widget.Hint{{Key: "a-z", Does: "the line's letter, then the word's"}, {Key: "←→↑↓", Does: "move instead"}, {Key: "esc", Does: "back"}}, width)
	case m.marker.late:
		return widget.HintLine([]widget.Hint{{Key: "←→↑↓", Does: "word"}, {Key: "enter", Does: "keep"}, {Key: m.keyFor("m"), Does: "jump"}, {Key: m.keyFor("e"), Does: "end"}, {Key: "esc", Does: "back"}}, width)
	}
	var hints, always []widget.Hint
	offers := m.offers()
	for _, h := range m.app.hotkeys {
		switch hint, applies := h.hint(m, offers); {
		case !applies, hint.Key == "ctrl+c":
		case hint.Key == m.keyFor(":") || hint.Key == m.keyFor("?"):
			always = append(always, hint)
		default:
			hints = append(hints, hint)
		}
	}
	if m.hasCard() {
		hints = slices.Insert(hints, min(len(offers), len(hints)), m.openCard().Keys()...)
	}
	tail := "  " + widget.HintLine(always, width)
	if width < 2*minWidth-2 {
		tail = "  " + widget.HintLine(always[1:], width)
	}
	return flow.Spread(widget.HintsThatFit(hints, width-flow.Width(tail)), tail[2:], width)
}
