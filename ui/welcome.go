package ui

import (
	"fmt"

	"dais/game"
	"dais/game/report"
	"dais/game/table"
	"dais/ui/internal/prefs"
	"dais/ui/internal/widget"
	"dais/ui/internal/wiring"
)

// unfinished returns up to most of the latest games that are not over or await a protest, and
// the trouble with the very latest if it cannot be read.
func (a *app) unfinished(most int) (games []*table.Table, damaged error) {
	// Older ones were abandoned, and reading them would slow every start.
	const searched = 20
	paths := a.prefs.Games()
	for _, path := range paths[:min(len(paths), searched)] {
		t, err := table.Read(path, wiring.Table())
		switch {
		case err != nil && path == paths[0]:
			damaged = err
		case err == nil && (t.View().Phase != game.PhaseOver || t.View().Provisional):
			games = append(games, t)
		}
		if len(games) == most {
			break
		}
	}
	return games, damaged
}

// offerResume puts any unfinished games in front of the set-up form.
func (a *app) offerResume(f *form, box prefs.Box) {
	games, damaged := a.unfinished(4)
	if damaged != nil {
		f.trouble = damaged.Error()
	}
	if games == nil {
		return
	}
	menu := &widget.Menu{Heading: "Resume an unfinished game?"}
	for _, t := range games {
		menu.Items = append(menu.Items, widget.Item{
			Label:  "Resume " + report.Score(t.View()),
			Detail: fmt.Sprintf("%s · %s", t.View().Stage, t.Changed().Local().Format("2 Jan 15:04")),
			Do: func() {
				if err := a.resume(t.Path(), box); err != nil {
					f.trouble = err.Error()
					// Staying here keeps a second window from leading into a new match.
					f.Panel = new(*menu)
				}
			},
		})
	}
	menu.Items[0].Key = "r"
	menu.Items = append(menu.Items, widget.Item{Key: "n", Label: "New match", Do: func() {}})
	f.Panel = menu
}
