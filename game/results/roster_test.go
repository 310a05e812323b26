package results_test

import (
	"fmt"
	"testing"

	"golang.org/x/text/encoding/charmap"
	"golang.org/x/text/encoding/unicode"

	"dais/game/results"
)

const registrations = `[{"name": "North", "teams": [
	{"id": "Team_Owls", "name": "Owls", "players": [{"name": "Ada Quill", "year": 12}, {"name": "Zoë Marsh"}]},
	{"id": "Team_Foxes A", "name": "Foxes A", "players": [{"name": "Cy Tarn"}]}]}]`

func rosterOf(t *testing.T, text string) (results.Roster, error) {
	t.Helper()
	return results.OpenRoster(write(t, t.TempDir(), "roster", text))
}

func TestARosterIsTheSameHoweverItWasSaved(t *testing.T) {
	const tidy = "Team,Player\nOwls,Ada Quill\nOwls,Zoë Marsh\nFoxes A,Cy Tarn\n"
	for name, text := range map[string]string{
		"tournament":    `{"version": "2.1.1", "objects": [{"type": "Tournament", "name": "Open", "registrations": ` + registrations + `}]}`,
		"bare object":   "\ufeff" + `{"name": "Open", "registrations": ` + registrations + `}`,
		"bare list":     registrations,
		"tidy":          tidy,
		"UTF-16":        must(unicode.UTF16(unicode.LittleEndian, unicode.UseBOM).NewEncoder().String(tidy))(t),
		"Windows-1252":  must(charmap.Windows1252.NewEncoder().String(tidy))(t),
		"as from Excel": "\ufeffsep=;\r\n[Draft] Fall Open, day 1;;\r\n;;\r\nGRADE;PLAYER NAME;team\r\n12; Ada Quill ;Owls\r\n;;\r\n9;Cy Tarn;Foxes A\r\n9;\"Zoë Marsh\";OWLS\r\nTotal: 3;;\r\n",
		"merged cells":  "Team\tFirst name\tLast name\nOwls\tAda\tQuill\n\tZoë\tMarsh\nTeam\tFirst name\tLast name\nFoxes A\n\tCy\tTarn",
		"a row a team":  "Team name,Coach,Player 2,Player 1,Players\nOwls,Mr Hill,Zoë Marsh,Ada Quill,2\nFoxes A,Ms Dale,,Cy Tarn,1\n",
		"a list":        "Name,Players\nOwls,\"Ada Quill, Zoë Marsh\"\nFoxes A,Cy Tarn\n",
		"school":        "School,Team,Name\nOwls,,Ada Quill\nOwls,,Zoë Marsh\nFoxes,A,Cy Tarn\n",
		"no heading":    "Fall Open\n\nOwls;Ada Quill;Zoë Marsh\nFoxes A;Cy Tarn;\n",
	} {
		roster, err := rosterOf(t, text)
		if got := fmt.Sprint(roster.Teams); err != nil || got != "[Owls: Ada Quill, Zoë Marsh Foxes A: Cy Tarn]" {
			t.Errorf("%s: got %s, %v", name, got, err)
		}
	}
}

func TestABadRosterSaysWhatToDo(t *testing.T) {
	for text, want := range map[string]string{
		"":                                    "head one column Team",
		"PK\x03\x04":                          "save the list of teams as CSV",
		registrations[:60]:                    "cut short",
		`{"tossups": []}`:                     "no registrations",
		"Team,Player\n,Ada\n":                 "line 2 has a player, Ada, but no team",
		"Owls,Ada,12\n":                       `line 1 has "12" where a player should be`,
		"Team,Player\nOwls,\"Ada\nOwls,Ben\n": "line 2 opens a quotation mark",
	} {
		_, err := rosterOf(t, text)
		wantError(t, err, "roster: ", want)
	}
}

func TestFindingATeam(t *testing.T) {
	roster := must(rosterOf(t, "Team,Player\nOwls B,Ben\nOwls,Ada\nOtters,Cy\n"))(t)
	for typed, want := range map[string]string{"owls": "Owls: Ada", "Owls b": "Owls B: Ben", "ot": "Otters: Cy"} {
		if got := must(roster.Find(typed))(t).String(); got != want {
			t.Errorf("%q finds %s", typed, got)
		}
	}
	_, err := roster.Find("Ow")
	wantError(t, err, "could be any of Owls B, Owls")
	_, err = roster.Find("Wrens")
	wantError(t, err, "choose from Owls B, Owls, Otters")
}

func TestAGameIsCheckedAgainstTheSchedule(t *testing.T) {
	roster := must(rosterOf(t, `{"name": "Open", "registrations": `+registrations+`, "phases": [{
		"pools": [{"pool_teams": [{"team": {"$ref": "Team_Owls"}}]}, {"pool_teams": [{"team": {"$ref": "Team_Foxes A"}}]}],
		"rounds": [{"name": "1", "matches": [{"match_teams": [{"team": {"$ref": "Team_Owls"}}, {"team": {"$ref": "Team_Wrens"}}]}]}]}]}`))(t)
	tb := play(t, `START round=1 team="Owls: Ada Quill (12)" team="Foxes B: Cy Tarn" | BUZZ 1 | RIGHT | BONUS 0 | DEAD`)
	report := must(results.Check(tb, roster))(t)
	wantIn(t, fmt.Sprint(report.Warnings), "silently count them as Foxes A", "not in one pool", "Owls play more than once in round 1")
	if report.Errors != nil {
		t.Errorf("got errors %v", report.Errors)
	}
	report = must(results.Check(run(t, tb, "AMEND 1 START round=2"), roster))(t)
	wantIn(t, fmt.Sprint(report.Errors), "The tournament has no round 2. AMEND 1 START round=N")
}
