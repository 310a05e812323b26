package results

import (
	"errors"
	"fmt"
	"slices"

	"dais/game/results/internal/check"
	"dais/game/results/internal/match"
	"dais/game/results/internal/stats"
	"dais/game/table"
	"dais/packets"
)

// Standings is a tournament's statistics. WriteText and WriteJSON print them,
// and SaveHTML writes them to a folder as linked pages.
type Standings = stats.Report

// Stats works out standings from game files, QBJ files and folders of them.
// The notes name what was left out and why, even along with an error.
func Stats(paths []string, config table.Config) (_ Standings, notes []string, _ error) {
	matches, faults, err := collect(paths, config)
	if err != nil {
		return Standings{}, nil, err
	}
	for _, fault := range faults {
		notes = append(notes, "Skipped "+packets.Clean(fault.Error())+".")
	}
	// A game that a correction has reopened still outranks its earlier export.
	matches, twice := match.Latest(matches)
	notes = append(notes, twice...)
	matches = slices.DeleteFunc(matches, func(m match.Match) bool {
		if m.Unfinished {
			notes = append(notes, fmt.Sprintf("Skipped %s: %s is not over: finish it, or end it with ENDGAME.", packets.Clean(m.File), m.Title()))
		}
		return m.Unfinished
	})
	if len(matches) == 0 {
		return Standings{}, notes, errors.New("there is no finished match to count: name game files, .qbj files or a folder of them")
	}
	return stats.Of(matches), append(notes, lines("", check.Rounds(matches))...), nil
}
