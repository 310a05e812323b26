package roster

import (
	"encoding/csv"
	"errors"
	"fmt"
	"io"
	"regexp"
	"slices"
	"strings"

	"dais/game"
	"dais/packets"
)

const layoutHint = "head one column Team and another Player, with a row for each player"

// row is a spreadsheet's row that is not blank.
type row struct {
	line  int
	cells []string
}

func (r row) cell(column int) string {
	if column < 0 || column >= len(r.cells) {
		return ""
	}
	return r.cells[column]
}

func (r row) filled() []string {
	return slices.DeleteFunc(slices.Clone(r.cells), func(cell string) bool { return cell == "" })
}

// readSheet returns an entry for each row that has players.
func readSheet(text string) (teams []game.Team, err error) {
	if strings.ContainsRune(text, 0) {
		return nil, errors.New("it is not text: name a roster in QBJ or CSV")
	}
	rows, err := splitRows(text)
	if err != nil {
		return nil, err
	}
	if at, l := findHeading(rows); at >= 0 {
		teams, err = l.read(rows[at], rows[at+1:])
	} else {
		teams, err = readUnheaded(rows)
	}
	if err == nil && len(teams) == 0 {
		err = errors.New("it lists no team with players: " + layoutHint)
	}
	return teams, err
}

var (
	lineEnd = regexp.MustCompile(`\r+\n?`)
	// sepLine is how a file tells Excel its separator.
	sepLine = regexp.MustCompile(`(?i)^"?sep=.`)
)

// splitRows tries each separator, and keeps the one that finds a heading, or else splits the most rows.
func splitRows(text string) (best []row, err error) {
	text = lineEnd.ReplaceAllString(sepLine.ReplaceAllString(text, ""), "\n")
	most := -1
	for _, separator := range "\t;,|" {
		rows, fault := split(text, separator)
		score := 0
		for _, r := range rows {
			if len(r.filled()) > 1 {
				score++
			}
		}
		if at, _ := findHeading(rows); at >= 0 {
			score += len(text)
		}
		if score > most {
			best, err, most = rows, fault, score
		}
	}
	return best, err
}

func split(text string, separator rune) (rows []row, err error) {
	reader := csv.NewReader(strings.NewReader(text))
	reader.Comma, reader.FieldsPerRecord, reader.LazyQuotes, reader.TrimLeadingSpace = separator, -1, true, separator != '\t'
	for {
		cells, err := reader.Read()
		if errors.Is(err, io.EOF) {
			return rows, nil
		} else if err != nil {
			return rows, fmt.Errorf("it is not CSV (%w): save it again from the spreadsheet", err)
		}
		r := row{}
		r.line, _ = reader.FieldPos(0)
		for _, cell := range cells {
			// Lazy quotes let a nickname through, but an unclosed one swallows the rows after it.
			if _, rest, broken := strings.Cut(cell, "\n"); broken && strings.ContainsRune(rest, separator) && strings.Contains(rest, "\n") {
				return rows, fmt.Errorf("line %d opens a quotation mark that it does not close: close it or remove it", r.line)
			}
			r.cells = append(r.cells, packets.Clean(cell))
		}
		if len(r.filled()) > 0 && !strings.HasPrefix(r.cells[0], "# ") {
			rows = append(rows, r)
		}
	}
}

// readUnheaded takes each row as a team and then its players. A row of one cell is a title.
func readUnheaded(rows []row) (teams []game.Team, err error) {
	first := -1
	for _, r := range rows {
		filled := r.filled()
		if len(filled) > 1 && first < 0 {
			first = slices.Index(r.cells, filled[0])
		}
		team := game.Team{Name: r.cell(first)}
		if first < 0 || team.Name != "" && len(filled) == 1 {
			continue
		}
		if team.Name == "" && teams != nil {
			team.Name = teams[len(teams)-1].Name
		} else {
			filled = filled[1:]
		}
		for _, name := range filled {
			if strings.Trim(name, "0123456789.-/ ") == "" && name != game.EmptySeat {
				return nil, fmt.Errorf("line %d has %q where a player should be, and no heading says what the columns are: %s", r.line, name, layoutHint)
			}
			team.Players = append(team.Players, game.Player{Name: name})
		}
		teams = append(teams, team)
	}
	return teams, nil
}
