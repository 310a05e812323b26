package ui

import (
	"cmp"
	"fmt"
	"path/filepath"
	"slices"
	"strings"

	"dais/game"
	"dais/game/results"
	"dais/packets"
	"dais/ui/internal/widget"
	"dais/ui/internal/wiring"
)

// roster is the tournament's teams, if a file of them is open. It outlasts a match.
type roster struct {
	results.Roster
	path string
}

func (r *roster) open(path string) error {
	if path == "" {
		*r = roster{}
		return nil
	}
	opened, err := results.OpenRoster(path)
	if err == nil {
		*r = roster{opened, path}
	}
	return err
}

func (f *form) rosterText() string {
	if r := f.app.roster; r.path != "" {
		return packets.Clean(filepath.Base(r.path)) + " · " + wiring.Plural(len(r.Teams), "team", "teams")
	}
	return "None: type the teams"
}

func (f *form) pickRoster() {
	picker := &widget.FilePicker{Heading: "Roster", None: "No roster: type the teams", Likely: []string{".qbj", ".csv"}, Pick: func(path string) {
		if err := f.app.roster.open(path); err != nil {
			f.trouble = err.Error()
			return
		}
		f.trouble = ""
		f.layOut()
		f.moveTo(f.focus + 1)
	}}
	f.Panel = picker.At(cmp.Or(f.app.roster.path, f.app.prefs.PacketDir))
}

// pickTeam lists the roster's teams whose names hold what was just typed, or takes the only one.
func (f *form) pickTeam(t teamEntry) {
	typed := strings.ToLower(strings.TrimSpace(t.name.Value()))
	menu := &widget.Menu{Heading: "Which team?"}
	for _, team := range f.app.roster.Teams {
		name := strings.ToLower(team.Name)
		if name == typed {
			menu.Cursor = len(menu.Items)
		}
		if f.fresh || strings.Contains(name, typed) {
			menu.Items = append(menu.Items, widget.Item{Label: team.Name, Detail: playerList(team), Do: func() {
				t.set(team)
				f.moveTo(f.focus + 1)
				// The players are there to be put in seat order, and not typed over.
				f.fresh = false
			}})
		}
	}
	switch len(menu.Items) {
	case 0:
		f.trouble = fmt.Sprintf("The roster has no team like %q: type less of its name, or press ↓ to keep it.", t.name.Value())
	case 1:
		menu.Items[0].Do()
	default:
		f.Panel = menu
	}
}

// stranger objects, once, to a team that the stats program will not know.
func (f *form) stranger(teams []game.Team) *objection {
	e, known := &f.entry, f.app.roster.Teams
	for i, team := range teams {
		listed := slices.ContainsFunc(known, func(t game.Team) bool { return t.Name == team.Name })
		if known != nil && !e.Individuals && !listed && !slices.Contains(e.queried, team.Name) {
			e.queried = append(e.queried, team.Name)
			return &objection{e.teams[i].name, fmt.Sprintf("%q is not on the roster. Press enter to pick a team, or ctrl+s again to keep it.", team.Name)}
		}
	}
	return nil
}
