package game

// Board is a grid to pick from.
type Board struct {
	// Columns are headings, if the columns have any.
	Columns []string
	Rows    []BoardRow
	// Grid says that a cell is named by its row and its column. Otherwise at
	// most one in each row is open.
	Grid bool
}

// BoardRow is a title and its cells. A list has one cell in each row.
type BoardRow struct {
	Title string
	// Cells that have no command cannot be picked.
	Cells []Offer
}

// Card asks for numbers.
type Card struct {
	// Fields has one for each team, for a SCORE. If For has a command there is
	// just one, with its label, for that command's points.
	Fields []CardField
	For    Offer
	// Balanced says that the numbers must add up to Total, which settles the last.
	Balanced bool
	Total    int
}

// CardField is the numbers that a team can score.
type CardField struct{ Least, Most, Step int }

// Open lists the cells that can be picked, row by row.
func (b Board) Open() (open []Offer) {
	for _, row := range b.Rows {
		for _, cell := range row.Cells {
			if cell.Command.Verb != "" {
				open = append(open, cell)
			}
		}
	}
	return open
}
