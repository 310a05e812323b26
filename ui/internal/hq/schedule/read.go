package schedule

import (
	"errors"
	"fmt"
	"regexp"
	"slices"
	"strconv"
	"strings"

	"golang.org/x/text/unicode/norm"

	"dais/game/results"
	"dais/packets"
	"dais/ui/internal/hq/wire"
)

const layoutHint = "give each match a row of round, room and two teams"

var (
	roundHeading = regexp.MustCompile(`^(round|rd|rnd) ?(#|no|num|number)?$`)
	roomHeading  = regexp.MustCompile(`^(room|location) ?(#|no|num|number|name)?$`)
	teamHeading  = regexp.MustCompile(`^(team ?(\d|[a-z]|one|two|name)?|(home|away|left|right|first|second)( ?team)?|opponent)$`)
	firstTeam    = regexp.MustCompile(`^(team ?(1|a|one)|(home|left|first)( ?team)?)$`)
	groupHeading = regexp.MustCompile(`^(group|bracket|pool|building)$`)
	// A spreadsheet may have made a whole number 3.0, or marked it as text.
	roundNumber = regexp.MustCompile(`(?i)^'?(?:(?:round|rd|r)\.? ?)?(\d{1,3})(?:[.,]0+)?$`)
	byeWord     = regexp.MustCompile(`(?i)^[(\[]?(bye|[-–—]*)[)\]]?$`)
)

// columns is where a file has each thing. A missing group is -1.
type columns struct {
	round, room, group int
	teams              []int
}

// Open reads a schedule in CSV.
func Open(path string) (Schedule, error) {
	rows, err := results.OpenSheet(path)
	if err != nil {
		return nil, err
	}
	s, err := read(rows)
	if err != nil {
		return nil, fmt.Errorf("%s: %w", packets.Clean(path), err)
	}
	return s, nil
}

func read(rows []results.Row) (s Schedule, err error) {
	c, rows, err := findColumns(rows)
	if err != nil {
		return nil, err
	}
	round := 0
	for _, row := range rows {
		// A long sheet repeats its heading, and may have titles between its rounds.
		if _, heading := headed(row); heading || isTitle(row, c) {
			continue
		}
		f, err := c.fixture(row, round)
		if err != nil {
			return nil, fmt.Errorf("line %d %w", row.Line, err)
		}
		s, round = append(s, f), f.Round
	}
	if s == nil {
		return nil, errors.New("it lists no match: " + layoutHint)
	}
	return Schedule{}.With(s), s.check()
}

func isTitle(row results.Row, c columns) bool {
	filled := slices.DeleteFunc(slices.Clone(row.Cells), func(text string) bool { return text == "" })
	return len(filled) == 1 && cell(row, c.teams[0]) == "" && cell(row, c.teams[1]) == "" && !roundNumber.MatchString(filled[0])
}

// findColumns returns the rows after the heading or, without one, from the first match on.
func findColumns(rows []results.Row) (columns, []results.Row, error) {
	for i, row := range rows {
		if c, ok := headed(row); ok {
			if c.room < 0 || len(c.teams) != 2 {
				return c, nil, fmt.Errorf("line %d is not a schedule's heading: head the columns Round, Room, Team 1 and Team 2", row.Line)
			}
			return c, rows[i+1:], nil
		}
	}
	for i, row := range rows {
		first := slices.IndexFunc(row.Cells, func(text string) bool { return text != "" })
		if roundNumber.MatchString(cell(row, first)) && cell(row, first+2) != "" {
			return columns{first, first + 1, -1, []int{first + 2, first + 3}}, rows[i:], nil
		}
	}
	return columns{}, nil, errors.New("it lists no match: " + layoutHint)
}

func headed(row results.Row) (c columns, ok bool) {
	c = columns{round: -1, room: -1, group: -1}
	for i, text := range row.Cells {
		switch text = string(wire.KeyOf(strings.NewReplacer("_", " ", "-", " ", ".", "", ":", "", "*", "").Replace(text))); {
		case roundHeading.MatchString(text):
			c.round = i
		case roomHeading.MatchString(text):
			c.room = i
		case groupHeading.MatchString(text):
			c.group = i
		case teamHeading.MatchString(text):
			if c.teams = append(c.teams, i); firstTeam.MatchString(text) {
				// The first team has the first seats, wherever its column is.
				slices.Reverse(c.teams)
			}
		}
	}
	return c, c.round >= 0 && (c.room >= 0 || c.teams != nil)
}

func cell(row results.Row, column int) string {
	if column < 0 || column >= len(row.Cells) {
		return ""
	}
	return row.Cells[column]
}

// fixture reads a row. A blank round is the one above, as merged cells leave it.
func (c columns) fixture(row results.Row, above int) (f Fixture, err error) {
	f = Fixture{Round: above, Group: wire.Clip(cell(row, c.group), wire.MaxName), Line: row.Line}
	round := norm.NFKC.String(cell(row, c.round))
	if found := roundNumber.FindStringSubmatch(round); found != nil {
		f.Round, _ = strconv.Atoi(found[1])
	} else if round != "" {
		f.Round = 0
	}
	if f.Round < 1 {
		return f, fmt.Errorf("has %q for its round: write a number from 1", round)
	}
	room, saysBye := cell(row, c.room), false
	for _, column := range c.teams {
		if name := cell(row, column); !byeWord.MatchString(name) {
			f.Teams = append(f.Teams, name)
		} else if name != "" {
			saysBye = true
		}
	}
	switch {
	case f.Teams == nil:
		return f, errors.New("has no team: " + layoutHint)
	case f.Bye() && !saysBye && !byeWord.MatchString(room):
		return f, fmt.Errorf("has only %s in room %s: add the other team, or write BYE", f.Teams[0], room)
	case f.Bye():
		return f, nil
	case strings.EqualFold(room, "bye"):
		return f, errors.New("gives two teams a bye: give each its own row")
	}
	if f.Room, err = wire.RoomName(room); err != nil {
		return f, fmt.Errorf("has %s against %s, but %w", f.Teams[0], f.Teams[1], err)
	}
	return f, nil
}
