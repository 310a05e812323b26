package ui

import (
	"fmt"
	"slices"
	"strings"

	tea "github.com/charmbracelet/bubbletea"

	"dais/game"
	"dais/ui/internal/flow"
	"dais/ui/internal/theme"
	"dais/ui/internal/widget"
)

// spot is a cell of the board.
type spot struct{ row, column int }

// picker is the board pane's state.
type picker struct {
	at spot
	// top and left are the first row and the first column that are drawn.
	top, left int
	// rowGiven says that a digit has named a grid's row, so the next names the column.
	rowGiven bool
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

// pickByNumber picks the row with that number. On a grid, a second number then picks its column.
func (m *match) pickByNumber(k tea.KeyMsg) {
	number, _ := digitOf(k)
	p, second := &m.picker, m.picker.rowGiven
	at, ok := m.nearest(func(s spot) bool { return second && s == spot{p.at.row, number - 1} || !second && s.row == number-1 })
	switch p.at, p.rowGiven = at, ok && m.v.Board.Grid && !second; {
	case !ok:
		m.refuse(fmt.Errorf("%s is not open to be picked", k))
	case p.rowGiven:
		m.tell(m.v.Board.Rows[at.row].Title + ": now press the column's number, or move with the arrows.")
	default:
		m.pickAtCursor()
	}
}

// showMenu lists the commands that have no key of their own.
func (m *match) showMenu() {
	menu := &widget.Menu{Heading: "More"}
	for i, o := range m.v.Menu {
		menu.Items = append(menu.Items, m.item(nthKey(i), o.Label, "", o.Command))
	}
	if at, ok := m.boardCursor(); ok && m.v.Allows(game.Remove) && m.v.Board.Grid {
		cell := m.cell(at)
		remove := game.Command{Verb: game.Remove, Choice: cell.Command.Choice}
		menu.Items = append(menu.Items,
			m.item("d", "Remove "+m.v.Board.Rows[at.row].Title+" "+cell.Label, "", remove),
			widget.Item{Key: "r", Label: "Put a cell back, by its theme's number and its own…", Do: func() { m.openLineWith("RESTORE ") }})
	}
	m.Panel = menu
}

func (m *match) boardPane(at rect) (rows []string) {
	board := m.v.Board
	titleWidth, headingWidth, labelWidth, columns := 0, 0, 0, 1
	for _, heading := range board.Columns {
		headingWidth = max(headingWidth, flow.Width(heading))
	}
	for _, r := range board.Rows {
		titleWidth, columns = max(titleWidth, flow.Width(r.Title)), max(columns, len(r.Cells))
		for _, cell := range r.Cells {
			labelWidth = max(labelWidth, flow.Width(cell.Label))
		}
	}
	const numberWidth = 3
	// Headings give way before titles do, and titles before a cell's own label.
	titleWidth = min(titleWidth, max(at.width-numberWidth-1-columns*(labelWidth+2), at.width/4))
	left := numberWidth + titleWidth + 1
	cellWidth := max(min(max(headingWidth, labelWidth)+2, (at.width-left)/columns), labelWidth+1)
	shown := min(columns, max((at.width-left-1)/cellWidth, 1))
	if columns*cellWidth <= at.width-left {
		shown = columns
	}
	cursor, _ := m.boardCursor()
	p := &m.picker
	p.left = flow.Follow(p.left, cursor.column, columns, shown)
	if board.Columns != nil {
		heading := flow.Blank(left)
		for _, name := range board.Columns[p.left : p.left+shown] {
			heading += theme.Muted.Write(flow.Centre(flow.Trim(name, cellWidth-1), cellWidth))
		}
		rows = []string{flow.Trim(heading, at.width)}
	}
	p.top = flow.Follow(p.top, cursor.row, len(board.Rows), max(at.height-len(rows), 1))
	for row := p.top; row < len(board.Rows) && len(rows) < at.height; row++ {
		cells := board.Rows[row].Cells
		line := theme.Accent.Write(flow.Fit(nthKey(row), numberWidth)) + flow.Fit(board.Rows[row].Title, titleWidth) + moreSign("‹", p.left > 0)
		for column := p.left; column < min(p.left+shown, len(cells)); column++ {
			line += m.boardCell(spot{row, column}, cursor, rect{at.x + left + (column-p.left)*cellWidth, at.y + len(rows), cellWidth, 1})
		}
		rows = append(rows, flow.Trim(strings.TrimSuffix(line+moreSign("›", len(cells) > p.left+shown), " "), at.width))
	}
	return rows
}

func moreSign(sign string, more bool) string {
	if more {
		return theme.Accent.Write(sign)
	}
	return " "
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
