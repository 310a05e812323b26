package ui

import (
	"cmp"
	"fmt"
	"slices"
	"strconv"

	"dais/game"
	"dais/ui/internal/flow"
	"dais/ui/internal/theme"
)

// minSeatWidth holds a sign, a number, a short name and its points.
const minSeatWidth = 13

func (m *match) seatsOf(team int) []game.SeatView {
	return slices.DeleteFunc(slices.Clone(m.v.Seats), func(s game.SeatView) bool { return s.Team != team })
}

func allLocked(seats []game.SeatView) bool {
	return !slices.ContainsFunc(seats, func(s game.SeatView) bool { return !s.Locked })
}

// isCrowded says that there are too many scores for the header, so each stands with its seats.
func (m *match) isCrowded() bool { return len(m.v.Teams) > 2 }

func (m *match) eachPlaysAlone() bool { return len(m.v.Seats) == len(m.v.Teams) }

// teamLabel is a team's name, and its score if the header has no room for that.
func (m *match) teamLabel(team, nameWidth int) string {
	t := m.v.Teams[team]
	label := theme.Strong.Write(flow.Fit(t.Name, nameWidth))
	if m.isCrowded() {
		label += theme.Strong.Write(fmt.Sprintf("%5d", t.Score)) + m.ghostScore(team)
	}
	return label
}

// seatStrip draws each team's seats in a row after its name, for a narrow screen.
func (m *match) seatStrip(at rect) (rows []string) {
	if m.eachPlaysAlone() {
		return m.seatGrid(m.v.Seats, at)
	}
	nameWidth, width := 0, 0
	for _, t := range m.v.Teams {
		nameWidth = max(nameWidth, min(flow.Width(t.Name), at.width/7))
	}
	for i := range m.v.Teams {
		width = max(width, flow.Width(m.teamLabel(i, nameWidth)))
	}
	for i, t := range m.v.Teams {
		grid := []string{theme.Muted.Write(" out")}
		if !t.Out {
			grid = m.seatGrid(m.seatsOf(i), rect{at.x + width + 1, at.y + len(rows), at.width - width - 1, 0})
		}
		rows = append(rows, flow.Beside([]string{m.teamLabel(i, nameWidth)}, width, " ", grid)...)
	}
	return rows
}

// seatBlock draws each team's seats under its name, for the side of a wide screen.
func (m *match) seatBlock(at rect) (rows []string) {
	if m.eachPlaysAlone() {
		return m.seatGrid(m.v.Seats, at)
	}
	for i, t := range m.v.Teams {
		seats, state := m.seatsOf(i), ""
		if allLocked(seats) {
			state = theme.Wrong.Write("locked out")
		}
		rows = append(rows, flow.Spread(m.teamLabel(i, min(flow.Width(t.Name), at.width-5)), state, at.width))
		for pair := range slices.Chunk(seats, 2) {
			width := at.width * len(pair) / 2
			rows = append(rows, m.seatGrid(pair, rect{at.x, at.y + len(rows), width, 0})...)
		}
	}
	return rows
}

func (m *match) seatGrid(seats []game.SeatView, at rect) (rows []string) {
	least := minSeatWidth
	for _, s := range seats {
		if m.eachPlaysAlone() {
			least = max(least, max(flow.Width(m.seatPoints(s)), 3)+min(flow.Width(s.Name), 7)+5)
		}
	}
	across := max(1, min(len(seats), at.width/least))
	down := (len(seats) + across - 1) / across
	across = (len(seats) + down - 1) / down
	width := at.width / across
	for chunk := range slices.Chunk(seats, across) {
		row := ""
		for i, s := range chunk {
			row += m.seatCell(s, width)
			m.targets = append(m.targets, target{at.x + i*width, at.y + len(rows), width, func() { m.clickSeat(s.Seat) }})
		}
		rows = append(rows, row)
	}
	return rows
}

func (m *match) clickSeat(seat game.Seat) {
	if m.Panel == nil && m.line.input == nil {
		m.stopMarking()
		m.buzzByHand(seat)
	}
}

// seatPoints is a player's tossup points, or the whole score of one who plays alone.
func (m *match) seatPoints(s game.SeatView) string {
	if !m.eachPlaysAlone() {
		return strconv.Itoa(s.Points)
	}
	score := m.v.Teams[s.Team].Score
	if s.Team < len(m.ghost.Teams) && m.ghost.Teams[s.Team].Score != score {
		return fmt.Sprintf("%d → %d", score, m.ghost.Teams[s.Team].Score)
	}
	return strconv.Itoa(score)
}

func (m *match) seatCell(s game.SeatView, width int) string {
	sign, pen, name, points := " ", theme.Plain, s.Name, m.seatPoints(s)
	switch {
	case m.v.Teams[s.Team].Out:
		sign, pen = "✓", theme.Muted
	case s.Name == "":
		pen, name, points = theme.Muted, "–", ""
	case s.Seat == m.v.Floor:
		sign, pen = "▶", theme.Buzzed
	case s.Locked:
		sign, pen = "✗", theme.Wrong
	}
	if next := cmp.Or(m.ghostName(s), s.Next); next != "" {
		name, points = flow.Trim(name, max(width/3, 3)), flow.Trim("→ "+next, width/2)
	}
	number := sign + m.seatLabel(s) + " "
	name = flow.Trim(name, width-flow.Width(number)-flow.Width(points)-2)
	if figures := theme.Muted; pen == theme.Plain {
		if m.eachPlaysAlone() {
			figures = theme.Strong
		}
		return flow.Fit(theme.Accent.Write(number)+name+" "+figures.Write(points), width)
	}
	return flow.Fit(pen.Write(number+name+" "+points), width)
}
