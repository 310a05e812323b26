// Package roster reads a tournament's teams from QBJ or from a spreadsheet.
package roster

import (
	"bytes"
	"errors"
	"fmt"
	"regexp"
	"slices"
	"strings"

	"golang.org/x/text/unicode/norm"

	"dais/game"
	"dais/game/results/internal/match"
	"dais/game/results/internal/qbj"
	"dais/packets"
)

var startsAsJSON = regexp.MustCompile(`^\s*(\{\s*("|\}|$)|\[\s*(\{|\]|$))`)

// Read tells the type of a roster by its contents.
func Read(data []byte) (field match.Field, err error) {
	if bytes.HasPrefix(data, []byte("PK\x03\x04")) || bytes.HasPrefix(data, []byte("\xd0\xcf\x11\xe0")) || bytes.HasPrefix(data, []byte("%PDF")) {
		return field, errors.New("it is a workbook or a document: save the list of teams as CSV")
	}
	text := strings.Trim(packets.Decode(data), "\ufeff\x1a\x00")
	if startsAsJSON.MatchString(text) || strings.Contains(text, `"registrations":`) {
		if field, err = qbj.Roster([]byte(text)); err != nil {
			return field, fmt.Errorf("%w: export the roster from the stats program again", err)
		}
	} else if field.Teams, err = readSheet(text); err != nil {
		return field, err
	}
	field.Teams = merge(field.Teams)
	return field, nil
}

// merge makes one team of the entries with one name, and lists each player once.
func merge(entries []game.Team) (teams []game.Team) {
	place := map[string]int{}
	for _, entry := range entries {
		if entry.Name == "" {
			continue
		}
		// A list typed by many hands has "Owls", "OWLS" and "Owls.".
		key := strings.TrimRight(match.Key(norm.NFKC.String(entry.Name)), ".")
		if _, known := place[key]; !known {
			place[key], teams = len(teams), append(teams, game.Team{Name: entry.Name})
		}
		t := &teams[place[key]]
		for _, p := range entry.Players {
			listed := slices.ContainsFunc(t.Players, func(q game.Player) bool { return strings.EqualFold(p.Name, q.Name) })
			if !listed && p.Name != "" && p.Name != game.EmptySeat {
				t.Players = append(t.Players, p)
			}
		}
	}
	return teams
}
