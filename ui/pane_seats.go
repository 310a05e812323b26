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

// seatStrip draws each team's seats in a row after its name, for a narrow screen.
func (m *match) seatStrip(at rect) (rows []string) {
	nameWidth := 0
	for _, t := range m.v.Teams {
		nameWidth = max(nameWidth, min(flow.Width(t.Name), at.width/7))
	}
	for i, t := range m.v.Teams {
		seats := m.seatsOf(i)
		grid := m.seatGrid(seats, rect{at.x + nameWidth + 1, at.y + len(rows), at.width - nameWidth - 1, 0})
		rows = append(rows, flow.Beside([]string{theme.Strong.Write(t.Name)}, nameWidth, " ", grid)...)
	}
	return rows
}

// seatBlock draws each team's seats under its name, for the side of a wide screen.
func (m *match) seatBlock(at rect) (rows []string) {
	for i, t := range m.v.Teams {
		seats, state := m.seatsOf(i), ""
		if allLocked(seats) {
			state = theme.Wrong.Write("locked out")
		}
		rows = append(rows, flow.Spread(theme.Strong.Write(t.Name), state, at.width))
		for pair := range slices.Chunk(seats, 2) {
			width := at.width * len(pair) / 2
			rows = append(rows, m.seatGrid(pair, rect{at.x, at.y + len(rows), width, 0})...)
		}
	}
	return rows
}

func (m *match) seatGrid(seats []game.SeatView, at rect) (rows []string) {
	across := max(1, min(len(seats), at.width/minSeatWidth))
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

func (m *match) seatCell(s game.SeatView, width int) string {
	sign, pen, name, points := " ", theme.Plain, s.Name, strconv.Itoa(s.Points)
	switch {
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
	number := fmt.Sprintf("%s%d ", sign, s.Seat)
	name = flow.Trim(name, width-flow.Width(number)-flow.Width(points)-2)
	if pen == theme.Plain {
		return flow.Fit(theme.Accent.Write(number)+name+" "+theme.Muted.Write(points), width)
	}
	return flow.Fit(pen.Write(number+name+" "+points), width)
}
