package ui

import (
	"slices"

	"dais/game/report"
	"dais/ui/internal/flow"
	"dais/ui/internal/theme"
	"dais/ui/internal/widget"
)

const (
	// From wideFrom columns the seats and the scoresheet stand beside the question.
	wideFrom = 100
	// Beyond widest, lines would be too long to read aloud from.
	widest = 150
	// Beyond tallest, who buzzed would be too far from the question.
	tallest = 34
)

func (m *match) view(width, height int) []string {
	m.targets = m.targets[:0]
	if m.hidden {
		return m.hiddenView(width, height)
	}
	if page, ok := m.Panel.(*writeUpPage); ok {
		rows := append([]string{flow.Rule(page.Title(), "", width)}, indent(page.View(min(width, widest)-2, height-2))...)
		return append(flow.Rows(rows, height-1), " "+widget.HintLine(page.Hints(), width-2))
	}
	margin := max(width-widest, 0) / 2
	top := max(height-tallest, 0) / 3
	width, height = width-2*margin, min(height, tallest)
	alerts := m.alerts(width)
	alerts = alerts[:min(len(alerts), height/4)]
	messages := indent(m.messages(width-2, max(height/5, 2)))
	body := rect{margin, top + 1, width, height - 3 - len(alerts) - len(messages)}
	rows := slices.Concat(
		[]string{" " + m.header(width-2)},
		flow.Rows(m.body(body), body.height),
		alerts,
		[]string{m.banner(width)},
		messages,
		[]string{" " + m.bottomLine(width-2)},
	)
	for i := range rows {
		rows[i] = flow.Blank(margin) + rows[i]
	}
	return append(make([]string, top), rows...)
}

func (m *match) body(at rect) []string {
	if at.width < wideFrom || !m.isReading() && !m.marker.late || m.hasManySeats() && m.isCrowded() {
		return m.stackedBody(at)
	}
	const divider = 3
	sideWidth := max(at.width*3/10, 33)
	main := rect{at.x, at.y, at.width - sideWidth - divider, at.height}
	side := rect{at.x + main.width + divider - 1, at.y + 1, sideWidth, at.height - 1}
	seats := m.seatBlock(side)
	seats = append(seats, flow.Rule("", "", side.width))
	right := slices.Concat(seats, m.sheetPane(side.width, side.height-len(seats)))
	left := flow.Rows(m.mainPane(main), at.height)
	top := left[0] + theme.Muted.Write("┬") + flow.Rule("", "", at.width-main.width-1)
	return append([]string{top}, flow.Beside(left[1:], main.width, theme.Muted.Write("│")+" ", right)...)
}

// stackedBody gives the question the whole width. The scoresheet gets any rows left over.
func (m *match) stackedBody(at rect) []string {
	var rows []string
	if !m.isOver() {
		rows = indent(m.seatStrip(rect{at.x + 1, at.y, min(at.width-2, wideFrom), 0}))
	}
	// On a tiny screen even the seats give way to the question.
	if at.height-len(rows) < 10 {
		if rows, m.targets = nil, m.targets[:0]; m.isCrowded() && !m.isOver() {
			rows = indent(flow.Paragraph(report.Score(m.v), at.width-2, theme.Strong))
			rows = rows[:min(len(rows), at.height/3)]
		}
	}
	rows = append(rows, m.mainPane(rect{at.x, at.y + len(rows), at.width, at.height - len(rows)})...)
	const most = 6
	if spare := min(at.height-len(rows)-2, most); spare > 0 && m.Panel == nil && len(m.sheet.Lines) > 0 {
		sheet := indent(m.sheetPane(min(at.width-2, sheetWidth(m.v)), spare))
		sheet = append([]string{flow.Rule(theme.Muted.Write("Scoresheet"), "", at.width)}, sheet...)
		rows = append(flow.Rows(rows, at.height-len(sheet)), sheet...)
	}
	return rows
}

// mainPane is a title and under it a panel, the question, or a break's scoresheet.
func (m *match) mainPane(at rect) []string {
	inner := rect{at.x + 1, at.y + 1, at.width - 2, at.height - 1}
	switch menu, passing := m.Panel.(*passingMenu); {
	case passing:
		below := min(len(menu.Items)+1, at.height*2/5)
		inner.height -= below
		rows := append([]string{m.titleRule(at.width)}, indent(flow.Rows(m.playPane(inner), inner.height))...)
		return append(rows, m.panelPane(rect{at.x, at.y + len(rows), at.width, below})...)
	case m.Panel != nil:
		return m.panelPane(at)
	}
	return append([]string{m.titleRule(at.width)}, indent(m.playPane(inner))...)
}

func (m *match) playPane(at rect) []string {
	switch {
	case m.marker.late, m.isReading():
		return m.questionPane(at)
	case m.hasCard():
		return m.withNotes(at, len(m.v.Card.Fields), m.cardPane)
	case m.hasBoard():
		return m.withNotes(at, len(m.v.Board.Rows)+1, m.boardPane)
	}
	return m.breakPane(at)
}

func (m *match) panelPane(at rect) []string {
	rows := m.Panel.View(at.width-2, at.height-1)
	for y := range rows {
		m.targets = append(m.targets, target{at.x + 1, at.y + 1 + y, at.width - 2, func() { m.Click(y) }})
	}
	return append([]string{flow.Rule(theme.Strong.Write(m.Panel.Title()), "", at.width)}, indent(rows)...)
}

// hiddenView shows nothing that a coach at the table may not see.
func (m *match) hiddenView(width, height int) []string {
	rows := make([]string, height/2-1)
	for _, text := range []string{theme.Strong.Write(report.Score(m.v)), "", theme.Muted.Write("Any key shows the screen again.")} {
		rows = append(rows, flow.Centre(text, width))
	}
	return rows
}
