package game

import (
	"strings"
	"testing"
)

func teamsOf(t *testing.T, text string) (teams []Team) {
	t.Helper()
	for entry := range strings.SplitSeq(text, "|") {
		team, err := ParseTeam(entry)
		if err != nil {
			t.Fatal(err)
		}
		teams = append(teams, team)
	}
	return teams
}

func TestIDsFollowPeopleThroughAnAmendedStart(t *testing.T) {
	before := identify(teamsOf(t, "O: Ada, Ben | F: Cy, Di"), nil)
	for _, c := range []struct{ name, amended, want string }{
		{"seats swapped", "O: Ben, Ada | F: Cy, Di", "o o/ben o/ada f f/cy f/di"},
		{"teams swapped", "F: Cy, Di | O: Ada, Ben", "f f/cy f/di o o/ada o/ben"},
		{"team names swapped", "F: Ada, Ben | O: Cy, Di", "o o/ada o/ben f f/cy f/di"},
		{"team renamed", "X: Ada, Ben | F: Cy, Di", "o o/ada o/ben f f/cy f/di"},
		{"respelt beside a newcomer", "O: Eve, Adah, Ben | F: Cy, Di", "o o/eve o/ada o/ben f f/cy f/di"},
		{"moved across", "O: Ada | F: Cy, Di, Ben", "o o/ada f f/cy f/di o/ben"},
		{"a namesake", "O: Ada, Ben | F: Ada, Cy, Di", "o o/ada o/ben f f/ada f/cy f/di"},
	} {
		var ids []string
		for _, team := range identify(teamsOf(t, c.amended), before) {
			ids = append(ids, string(team.ID))
			for _, p := range team.Players {
				ids = append(ids, string(p.ID))
			}
		}
		if got := strings.Join(ids, " "); got != c.want {
			t.Errorf("%s: got %s, want %s", c.name, got, c.want)
		}
	}
}
