package cli

import (
	"strings"

	"dais/game"
	"dais/game/results"
)

// openRoster returns an empty roster if no file is named.
func openRoster(path string) (results.Roster, error) {
	if path == "" {
		return results.Roster{}, nil
	}
	return results.OpenRoster(path)
}

// teamFrom reads --team: a name on the roster, or a team written out with its players.
func teamFrom(roster results.Roster, text string) (game.Team, error) {
	// The roster comes first, since a name on it may hold a colon.
	team, err := roster.Find(text)
	if len(roster.Teams) == 0 || err != nil && strings.ContainsAny(text, ":：") {
		return game.ParseTeam(text)
	}
	return team, err
}
