package results_test

import (
	"fmt"
	"os"
	"path/filepath"
	"strings"
	"testing"
	"unicode"

	"dais/game/report"
	"dais/game/results"
	"dais/game/table"
)

func fileWith(t *testing.T, name string, data []byte) string {
	path := filepath.Join(t.TempDir(), name)
	check(t, os.WriteFile(path, data, 0o600))
	return path
}

func wantText(t *testing.T, shown ...string) {
	if text := strings.Join(shown, ""); strings.ContainsFunc(text, unicode.IsControl) {
		t.Errorf("a control character is shown: %q", text)
	}
}

// FuzzImport holds that whatever comes in can be reopened, shown and exported.
func FuzzImport(f *testing.F) {
	for _, lines := range []string{
		"format=ihsa | BUZZ 1 @3 | WRONG | REPLACE | BUZZ 6 | RIGHT | BONUS 10 0/10 0 | PROTEST why | ENDGAME",
		"format=naqt-untimed tossups=1-2 | SUBSTITUTE 2 Eve | DEAD | PROCEED | BUZZ 2 | RIGHT 15 | BUZZ 5 | NEG | ENDTOSSUP | ENDTOSSUP",
	} {
		data, _, err := results.Export{As: results.QBJ, Games: []*table.Table{run(f, table.New(config()), start+lines)}}.Render()
		check(f, err)
		f.Add(data)
	}
	f.Fuzz(func(t *testing.T, data []byte) {
		path := fileWith(t, "match.qbj", data)
		if standings, _, err := results.Stats([]string{path}, config()); err == nil {
			check(t, standings.WriteJSON(new(strings.Builder)))
		}
		_, warnings, err := results.Import(path, path+".jsonl", rulebook(""), nil)
		if wantText(t, append(warnings, fmt.Sprint(err))...); err != nil {
			return
		}
		imported := must(table.Read(path+".jsonl", config()))(t)
		wantText(t, report.Scoresheet(imported.Game())...)
		for _, kind := range []results.Kind{results.QBJ, results.CSV, results.HTML} {
			_, _, err := results.Export{As: kind, Games: []*table.Table{imported}}.Render()
			check(t, err)
		}
	})
}

func FuzzRoster(f *testing.F) {
	f.Add([]byte("Roster\nTeam;Player\nOwls;Ada\n;Ben\n"))
	f.Add([]byte(`{"name":"Open","registrations":[{"teams":[{"name":"Owls","players":[{"name":"Ada"},{"$ref":"p"}]}]}]}`))
	f.Fuzz(func(t *testing.T, data []byte) {
		roster, err := results.OpenRoster(fileWith(t, "roster", data))
		wantText(t, fmt.Sprint(err))
		for _, team := range roster.Teams {
			if wantText(t, team.String()); team.Name == "" {
				t.Error("a team has no name")
			}
		}
	})
}
