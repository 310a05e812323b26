package ui

import (
	"fmt"
	"slices"

	tea "github.com/charmbracelet/bubbletea"

	"dais/game"
	"dais/ui/internal/flow"
	"dais/ui/internal/theme"
)

// spot is a cell of the board.
type spot struct{ row, column int }

// picker is the board pane's state.
type picker struct {
	at  spot
	top int
}

func (m *match) hasBoard() bool { return len(m.v.Board.Rows) > 0 }

func (m *match) cell(s spot) game.Offer { return m.v.Board.Rows[s.row].Cells[s.column] }

// openSpots lists the cells that can be picked, row by row.
func (m *match) openSpots() (spots []spot) {
	for row, r := range m.v.Board.Rows {
		for column, cell := range r.Cells {
			if cell.Command.Verb != "" {
				spots = append(spots, spot{row, column})
			}
		}
	}
	return spots
}

// nearest returns the open cell that keep accepts and is closest to the cursor, by row first.
func (m *match) nearest(keep func(spot) bool) (spot, bool) {
	spots := slices.DeleteFunc(m.openSpots(), func(s spot) bool { return !keep(s) })
	if len(spots) == 0 {
		return m.picker.at, false
	}
	distance := func(s spot) int {
		rows, columns := s.row-m.picker.at.row, s.column-m.picker.at.column
		return max(rows, -rows)<<16 + max(columns, -columns)
	}
	return slices.MinFunc(spots, func(a, b spot) int { return distance(a) - distance(b) }), true
}

// boardCursor is always on a cell that can be picked, if there is one.
func (m *match) boardCursor() (spot, bool) { return m.nearest(func(spot) bool { return true }) }

func (m *match) pickAtCursor() {
	if at, ok := m.boardCursor(); ok {
		m.do(m.cell(at).Command)
	}
}

func (m *match) moveOnBoard(k tea.KeyMsg) {
	at, _ := m.boardCursor()
	m.picker.at = at
	m.picker.at, _ = m.nearest(func(s spot) bool {
		switch k.Type {
		case tea.KeyLeft:
			return s.row == at.row && s.column < at.column
		case tea.KeyRight:
			return s.row == at.row && s.column > at.column
		case tea.KeyUp, tea.KeyPgUp:
			return s.row < at.row
		default:
			return s.row > at.row
		}
	})
}

// pickRow picks the row with that number.
func (m *match) pickRow(k tea.KeyMsg) {
	number, _ := digitOf(k)
	at, ok := m.nearest(func(s spot) bool { return s.row == number-1 })
	if !ok {
		m.refuse(fmt.Errorf("%s is not open to be picked", k))
		return
	}
	m.picker.at = at
	m.pickAtCursor()
}

func (m *match) boardPane(at rect) (rows []string) {
	board := m.v.Board
	titleWidth, cellWidth, columns := 0, 0, 1
	for _, heading := range board.Columns {
		cellWidth = max(cellWidth, flow.Width(heading))
	}
	for _, r := range board.Rows {
		titleWidth, columns = max(titleWidth, flow.Width(r.Title)), max(columns, len(r.Cells))
		for _, cell := range r.Cells {
			cellWidth = max(cellWidth, flow.Width(cell.Label))
		}
	}
	const numberWidth, padding = 3, 2
	titleWidth = min(titleWidth, max(at.width-numberWidth-1-columns*(cellWidth+padding), at.width/4))
	left := numberWidth + titleWidth + 1
	cellWidth = min(cellWidth+padding, (at.width-left)/columns)
	if board.Columns != nil {
		heading := flow.Blank(left)
		for _, name := range board.Columns {
			heading += theme.Muted.Write(flow.Centre(flow.Trim(name, cellWidth-1), cellWidth))
		}
		rows = []string{heading}
	}
	cursor, _ := m.boardCursor()
	m.picker.top = flow.Follow(m.picker.top, cursor.row, len(board.Rows), max(at.height-len(rows), 1))
	for row := m.picker.top; row < len(board.Rows) && len(rows) < at.height; row++ {
		line := theme.Accent.Write(flow.Fit(nthKey(row), numberWidth)) + flow.Fit(board.Rows[row].Title, titleWidth) + " "
		for column := range board.Rows[row].Cells {
			line += m.boardCell(spot{row, column}, cursor, rect{at.x + left + column*cellWidth, at.y + len(rows), cellWidth, 1})
		}
		rows = append(rows, line)
	}
	return rows
}

func (m *match) boardCell(s, cursor spot, at rect) string {
	cell := m.cell(s)
	text := flow.Centre(cell.Label, at.width)
	if cell.Command.Verb == "" {
		return theme.Muted.Write(text)
	}
	m.targets = append(m.targets, target{at.x, at.y, at.width, func() {
		m.picker.at = s
		m.pickAtCursor()
	}})
	if s == cursor {
		return theme.Buzzed.Write(text)
	}
	return theme.Strong.Write(text)
}
