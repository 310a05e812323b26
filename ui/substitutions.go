package ui

import (
	"cmp"
	"fmt"
	"slices"
	"strings"

	"dais/game"
	"dais/game/plan"
	"dais/packets"
	"dais/ui/internal/widget"
)

// nextLineup is the view with the substitutions made that count from the next tossup.
func nextLineup(v game.View) game.View {
	v.Seats = slices.Clone(v.Seats)
	for i, s := range v.Seats {
		if v.Seats[i].Name = cmp.Or(s.Next, s.Name); s.Next == game.EmptySeat {
			v.Seats[i].Name = ""
		}
	}
	return v
}

func (m *match) substitute() {
	if m.allowed(game.Substitute) {
		every := func(game.SeatView) bool { return true }
		m.Panel = &widget.Menu{Heading: "Substitute: whose seat?", Items: seatItems(nextLineup(m.v), every, m.pickFromBench)}
	}
}

func (m *match) pickFromBench(seat game.SeatView) {
	seats := func(name string) game.Command {
		return game.Command{Verb: game.Substitute, Pos: seat.Seat.Pos(), Name: name}
	}
	item := func(key, label, name string) widget.Item {
		return widget.Item{Key: key, Label: label, Do: func() { m.substituteWhen(seats(name), seat) }}
	}
	team, lineup := m.v.Teams[seat.Team], nextLineup(m.v).Seats
	menu := &widget.Menu{Heading: fmt.Sprintf("Who takes seat %d for %s?", seat.Seat, team.Name), Back: m.substitute}
	for _, p := range team.Players {
		if !slices.ContainsFunc(lineup, func(s game.SeatView) bool { return s.Team == seat.Team && s.Name == p.Name }) {
			menu.Items = append(menu.Items, item(nthKey(len(menu.Items)), p.Name, p.Name))
		}
	}
	menu.Items = append(menu.Items, widget.Item{Key: "n", Label: "Somebody new…", Do: func() {
		m.Panel = &widget.Prompt{Heading: menu.Heading, Intro: "Type their name.", Input: widget.NewInput(""),
			Done: func(name string) { m.substituteWhen(seats(packets.Clean(name)), seat) }}
	}})
	if seat.Name != "" {
		menu.Items = append(menu.Items, item("-", "Nobody: "+seat.Name+" leaves", game.EmptySeat))
	}
	m.Panel = menu
}

// substituteWhen offers to plan a substitution that the rules do not allow yet.
func (m *match) substituteWhen(c game.Command, seat game.SeatView) {
	if m.v.MaySubstitute || seat.Name == "" || m.lens == lensPlanning {
		m.do(c)
		return
	}
	m.Panel = &widget.Menu{Heading: "The rules allow no substitution now", Items: []widget.Item{
		m.item("s", "Plan it for the next break", "", planned(c)),
		m.item("n", "Make it now anyway", "", c),
	}}
}

func isSubstitution(e plan.Entry) bool {
	return e.Conflict != plan.Hard && strings.HasPrefix(e.Command, string(game.Substitute))
}

// substitutionsDue reports whether substitutions are planned, and their time has come.
func (m *match) substitutionsDue() bool {
	return m.lens == lensNow && m.v.Phase == game.PhaseBreak && m.v.MaySubstitute && slices.ContainsFunc(m.table.Plan().Entries, isSubstitution)
}

func (m *match) plannedSubstitutions() string {
	entries := slices.DeleteFunc(slices.Clone(m.table.Plan().Entries), func(e plan.Entry) bool { return !isSubstitution(e) })
	return planSummary(plan.Preview{Entries: entries})
}

// runSubstitutions leaves whatever else is planned.
func (m *match) runSubstitutions() {
	said := m.plannedSubstitutions()
	for {
		i := slices.IndexFunc(m.table.Plan().Entries, isSubstitution)
		if i < 0 {
			m.ruling.text = said + "."
		}
		if i < 0 || !m.do(planAction(game.PlanRun, i+1)) {
			return
		}
	}
}

// substituteFirst asks before a break ends with the old lineup, which would
// give a seat's points to the wrong player.
func (m *match) substituteFirst(proceed game.Command) {
	m.Panel = &widget.Menu{Heading: "Substitutions are planned", Intro: m.plannedSubstitutions() + ".", Items: []widget.Item{
		{Key: "y", Label: "Make them, and go on", Do: func() {
			m.runSubstitutions()
			m.do(proceed)
		}},
		m.item("n", "Go on without them", "", proceed),
	}}
}
