package ui

import (
	"fmt"
	"slices"
	"strings"

	"github.com/charmbracelet/x/ansi"

	"dais/game"
	"dais/game/report"
	"dais/packets"
	"dais/ui/internal/flow"
	"dais/ui/internal/prefs"
	"dais/ui/internal/theme"
	"dais/ui/internal/widget"
)

// sheetPane draws the latest cycles that fit, one line each.
func (m *match) sheetPane(width, height int) (rows []string) {
	lines := m.sheet.Lines
	if len(lines) == 0 && height > 0 {
		return []string{theme.Muted.Write("No cycles yet.")}
	}
	for _, l := range lines[len(lines)-max(0, min(len(lines), height)):] {
		rows = append(rows, m.sheetRow(l, width))
	}
	return rows
}

// sheetWidth is the most that a line is spread over, beyond which the eye loses it.
func sheetWidth(v game.View) int { return 40 + 8*len(v.Teams) }

func (m *match) sheetRow(l game.Line, width int) string {
	sign, totals, bonus := " ", "", report.Bonus(l)
	if slices.ContainsFunc(m.sheet.Protests, func(p game.ProtestView) bool { return p.Cycle == l.Cycle && p.Status == game.ProtestOpen }) {
		sign = theme.Accent.Write("!")
	}
	for _, total := range l.Totals {
		if !m.isCrowded() {
			totals += fmt.Sprintf("%4d", total)
		}
	}
	if parts := report.Parts(l); parts != "" {
		bonus = parts
	}
	if m.isCrowded() {
		bonus = theme.Muted.Write(flow.Trim(l.Note, width/3))
	}
	if l.SetAside {
		totals = "   aside"
	}
	room := width - 3 - len(totals) - max(flow.Width(bonus), 3) - 1
	buzzes := report.Buzzes(l)
	if over := flow.Width(buzzes) - room; over > 0 && l.Title != "" {
		l.Title = flow.Trim(l.Title, max(flow.Width(l.Title)-over, 6))
		buzzes = report.Buzzes(l)
	}
	// Names give way before points do.
	for most := 12; flow.Width(buzzes) > room && most > 1; most-- {
		short := l
		short.Buzzes = slices.Clone(l.Buzzes)
		for i, b := range short.Buzzes {
			short.Buzzes[i].Player = strings.TrimSpace(ansi.Truncate(b.Player, most, ""))
		}
		buzzes = report.Buzzes(short)
	}
	if l.Buzzes == nil && l.Title == "" {
		buzzes = theme.Muted.Write(buzzes)
	}
	return theme.Muted.Write(fmt.Sprintf("%2s", report.Number(l))) + sign + flow.Spread(buzzes, bonus+totals, width-3)
}

// figuresWidth is what the players' table needs besides their names.
const figuresWidth = len("    Points  Heard")

func shortNames(v game.View, width int) game.View {
	v.Teams = slices.Clone(v.Teams)
	for i, t := range v.Teams {
		t.Name, t.Players = flow.Trim(t.Name, width), slices.Clone(t.Players)
		for j, p := range t.Players {
			t.Players[j].Name = flow.Trim(p.Name, width)
		}
		v.Teams[i] = t
	}
	return v
}

// summaryRows is the whole scoresheet, with the players beside it if they fit.
func (m *match) summaryRows(width int) []string {
	cycles, players := report.Cycles(m.v, m.sheet), report.Players(shortNames(m.v, min(width-figuresWidth, 24)))
	widest := func(rows []string) (w int) {
		for _, row := range rows {
			w = max(w, flow.Width(row))
		}
		return w
	}
	left, right := widest(cycles), widest(players)
	cycles[0], players[0] = theme.Muted.Write(cycles[0]), theme.Muted.Write(players[0])
	const gap, narrowest = 3, 36
	if left+gap+right > width {
		// The compact form, which shortens names to fit.
		if left = width - gap - right; left < narrowest {
			left = width
		}
		var teams []string
		if !m.isCrowded() {
			teams = []string{"Bonus"}
			for _, t := range m.v.Teams {
				teams = append(teams, flow.Fit(ansi.Truncate(t.Name, 3, ""), 3))
			}
		}
		heading := theme.Muted.Write(flow.Spread(" # "+report.Played(m.sheet), strings.Join(teams, " "), left))
		cycles = append([]string{heading}, m.sheetPane(left, len(m.sheet.Lines))...)
	}
	if left+gap+right > width {
		return slices.Concat(cycles, []string{""}, players)
	}
	return flow.Beside(cycles, left, flow.Blank(gap), players)
}

// breakPane stands in for the question in a break and at the end.
func (m *match) breakPane(at rect) []string {
	var fixed []string
	for _, line := range report.Protests(m.sheet) {
		fixed = append(fixed, flow.Paragraph(line, at.width, theme.Strong)...)
	}
	if m.isReallyOver() {
		fixed = append(fixed, m.checkRows(at.width)...)
	}
	fixed = fixed[:min(len(fixed), at.height/2)]
	if m.isReallyOver() && m.table.SaveError() == nil {
		path := packets.Clean(prefs.Absolute(m.table.Path()))
		fixed = append(fixed, theme.Muted.Write("Saved in ")+flow.TrimLeft(path, at.width-9))
	}
	height := at.height - len(fixed)
	return append(flow.Rows(m.reader.scroll.View(m.summaryRows(at.width), height), height), fixed...)
}

func (m *match) showSheet() {
	m.Panel = &widget.Page{Heading: "Scoresheet", Rows: func(width int) []string {
		protests := flow.Paragraph(strings.Join(report.Protests(m.sheet), "\n"), width, theme.Plain)
		return slices.Concat(m.summaryRows(width), []string{""}, protests)
	}}
}
