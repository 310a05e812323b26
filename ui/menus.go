package ui

import (
	"cmp"
	"fmt"
	"slices"
	"strconv"
	"strings"

	"dais/game"
	"dais/packets"
	"dais/ui/internal/widget"
)

// item is a menu's choice that plays a command.
func (m *match) item(key, label, detail string, c game.Command) widget.Item {
	return widget.Item{Key: key, Label: label, Detail: detail, Do: func() { m.do(c) }}
}

// nthKey is the digit for a menu's item, counted from 0.
func nthKey(i int) string { return digitFor(game.Seat(i + 1)) }

func teamLetter(i int) string { return string(rune('a' + i)) }

// seatItems has a choice for each seat that keep accepts.
func seatItems(v game.View, keep func(game.SeatView) bool, choose func(game.SeatView)) (items []widget.Item) {
	for _, s := range v.Seats {
		if keep(s) {
			name := cmp.Or(s.Name, "(empty)")
			items = append(items, widget.Item{Key: digitFor(s.Seat), Label: name, Detail: v.Teams[s.Team].Name, Do: func() { choose(s) }})
		}
	}
	return items
}

func canBuzz(s game.SeatView) bool { return s.Name != "" && !s.Locked }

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
	team, lineup := m.v.Teams[seat.Team], nextLineup(m.v).Seats
	menu := &widget.Menu{Heading: fmt.Sprintf("Who takes seat %d for %s?", seat.Seat, team.Name), Back: m.substitute}
	for _, p := range team.Players {
		if !slices.ContainsFunc(lineup, func(s game.SeatView) bool { return s.Team == seat.Team && s.Name == p.Name }) {
			menu.Items = append(menu.Items, m.item(nthKey(len(menu.Items)), p.Name, "", seats(p.Name)))
		}
	}
	menu.Items = append(menu.Items, widget.Item{Key: "n", Label: "Somebody new…", Do: func() {
		m.Panel = &widget.Prompt{Heading: menu.Heading, Intro: "Type their name.", Input: widget.NewInput(""),
			Done: func(name string) { m.do(seats(packets.Clean(name))) }}
	}})
	if seat.Name != "" {
		menu.Items = append(menu.Items, m.item("-", "Nobody: "+seat.Name+" leaves", "", seats(game.EmptySeat)))
	}
	m.Panel = menu
}

func (m *match) timeout() {
	if !m.allowed(game.Timeout) {
		return
	}
	menu := &widget.Menu{Heading: "Timeout: who called it?"}
	for i, t := range m.v.Teams {
		c := game.Command{Verb: game.Timeout, Team: game.TeamRef(t.Name)}
		menu.Items = append(menu.Items, m.item(teamLetter(i), t.Name, strconv.Itoa(t.Timeouts)+" left", c))
	}
	m.Panel = menu
}

func (m *match) confer() {
	if m.allowed(game.Confer) {
		m.Panel = &widget.Menu{Heading: "Conferring: who spoke first?", Items: seatItems(m.v, canBuzz, func(s game.SeatView) {
			m.do(m.withCursor(game.Command{Verb: game.Confer, Pos: s.Seat.Pos()}))
		})}
	}
}

func (m *match) protest() { m.openLineWith("PROTEST ") }

func (m *match) replace() {
	if !m.allowed(game.Replace) {
		return
	}
	menu := &widget.Menu{Heading: "Throw out " + strings.ToLower(m.v.Reading.Title) + "?"}
	next := game.Command{Verb: game.Replace}
	if after, _, _, err := m.shown.Do(next); err == nil {
		menu.Items = append(menu.Items, m.item("x", "Read "+strings.ToLower(after.View().Reading.Title)+" instead", "", next))
	}
	menu.Items = append(menu.Items,
		widget.Item{Key: "n", Label: "Read another instead, by its number…", Do: func() { m.openLineWith("REPLACE ") }},
		widget.Item{Key: "s", Label: "Keep it for later, and skip to another…", Do: func() { m.openLineWith("SKIPTO ") }},
		widget.Item{Key: "l", Label: "Load a file of extra questions…", Do: m.pickPacket})
	m.Panel = menu
}
