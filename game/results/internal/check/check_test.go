package check

import (
	"slices"
	"strings"
	"testing"

	"dais/game"
	"dais/game/results/internal/match"
)

// entry is a sound match and its tournament, for a test to spoil.
type entry struct {
	match.Match
	field       match.Field
	owls, foxes *match.Team
	ada         *match.Player
}

func sound() *entry {
	e := &entry{Match: match.Match{
		Round: 1, Read: 20, Rules: game.Scoring{Values: []int{10, -5}, Seats: 1, Cycles: 20, BonusParts: 3, PartPoints: 10},
		Teams: [2]match.Team{
			{Name: "Illinois A", Bonus: 100, Players: []match.Player{{Name: "Ada Quill", Heard: 20, Buzzes: match.Counts{10: 5}}, {Name: "Ben"}}},
			{Name: "Foxes", Bonus: 30, Players: []match.Player{{Name: "Cy", Heard: 20, Buzzes: match.Counts{10: 1, 0: 3}}}},
		},
	}}
	e.owls, e.foxes, e.ada = &e.Teams[0], &e.Teams[1], &e.Teams[0].Players[0]
	for _, team := range []string{"Illinois A: Ada Quill, Ben", "Foxes: Cy"} {
		listed, _ := game.ParseTeam(team)
		e.field.Teams = append(e.field.Teams, listed)
	}
	return e
}

func wantProblems(t *testing.T, of func(Report) []Problem, cases map[string]func(*entry)) {
	t.Helper()
	for want, spoil := range cases {
		e := sound()
		spoil(e)
		report := Match(e.Match, e.field)
		if !slices.ContainsFunc(of(report), func(p Problem) bool { return strings.Contains(p.What, want) && p.Fix != "" }) {
			t.Errorf("no %q in %+v", want, report)
		}
	}
}

func TestASoundMatchAndAForfeitPass(t *testing.T) {
	forfeit := sound()
	forfeit.Read, forfeit.foxes.Forfeit = 0, true
	for _, e := range []*entry{sound(), forfeit} {
		if report := Match(e.Match, e.field); report.Errors != nil || report.Warnings != nil {
			t.Errorf("got %+v", report)
		}
	}
}

func TestErrors(t *testing.T) {
	wantProblems(t, func(r Report) []Problem { return r.Errors }, map[string]func(*entry){
		"0 tossups were read":          func(e *entry) { e.Read = 0 },
		"Regulation has 21":            func(e *entry) { e.Read = 21 },
		"play themselves":              func(e *entry) { e.foxes.Name = "Illinois B" },
		"Wrens is not on the roster":   func(e *entry) { e.foxes.Name = "Wrens" },
		"Zed is not on the roster of":  func(e *entry) { e.owls.Players[1].Name = "Zed" },
		"both Ada Quill and Ada Quilt": func(e *entry) { e.owls.Players[1].Name = "Ada Quilt" },
		"one character":                func(e *entry) { e.ada.Name, e.field = "A", match.Field{} },
		"a buzz for 15":                func(e *entry) { e.ada.Buzzes[15] = 1 },
		"heard 21 of 20":               func(e *entry) { e.ada.Heard = 21 },
		"5 buzzes, but heard 4":        func(e *entry) { e.ada.Heard = 4 },
		"-1 buzzes for -5":             func(e *entry) { e.ada.Buzzes[-5] = -1 },
		"Nobody heard":                 func(e *entry) { e.ada.Heard = 0 },
		"heard 21 tossups in all":      func(e *entry) { e.owls.Players[1].Heard = 1 },
		"21 right answers to 20":       func(e *entry) { e.ada.Buzzes[10] = 20 },
		"21 buzzes on 20":              func(e *entry) { e.ada.Buzzes[-5] = 16 },
		"2 right answers to 1 over":    func(e *entry) { e.Overtime, e.owls.OvertimeBuzzes = 1, match.Counts{10: 2} },
		"the 5 tossups of regulation":  func(e *entry) { e.Overtime = 15 },
		"negative bonus points":        func(e *entry) { e.owls.Bonus = -10 },
		"160 points on 5 bonuses":      func(e *entry) { e.owls.Bonus = 160 },
		"heard no bonus":               func(e *entry) { e.ada.Buzzes = nil },
		"missed only 50":               func(e *entry) { e.foxes.Rebounds = 60 },
		"without bonuses":              func(e *entry) { e.Rules.BonusParts = 0 },
	})
}

func TestWarnings(t *testing.T) {
	wantProblems(t, func(r Report) []Problem { return r.Warnings }, map[string]func(*entry){
		"is a tie":                 func(e *entry) { e.foxes.Lightning = 110 },
		"not over":                 func(e *entry) { e.Unfinished = true },
		"open protest":             func(e *entry) { e.Provisional = true },
		"no round":                 func(e *entry) { e.Round = 0 },
		"only 20 of its 24":        func(e *entry) { e.Rules.Cycles = 24 },
		"of a possible 20":         func(e *entry) { e.ada.Heard = 19 },
		"only 1 of its 3":          func(e *entry) { e.Overtime, e.Rules.OvertimeTossups = 1, 3 },
		"ended 150 to 40":          func(e *entry) { e.Overtime = 1 },
		"95 bonus points":          func(e *entry) { e.owls.Bonus = 95 },
		"5 bounceback points":      func(e *entry) { e.foxes.Rebounds = 5 },
		"as lightning points":      func(e *entry) { e.foxes.Lightning = 4 },
		"count them as Illinois A": func(e *entry) { e.owls.Name = "Illinois B" },
	})
}
