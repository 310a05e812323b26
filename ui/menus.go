package ui

import (
	"cmp"
	"strconv"
	"strings"

	"dais/game"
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

func (m *match) replace() {
	if !m.allowed(game.Replace) {
		return
	}
	menu := &widget.Menu{Heading: "Throw out " + strings.ToLower(m.v.Reading.Title) + "?"}
	offer := func(key, to string, c game.Command) {
		if after, _, _, err := m.shown.Do(c); err == nil {
			menu.Items = append(menu.Items, m.item(key, "Read "+strings.ToLower(after.View().Reading.Title)+" instead"+to, "", c))
		}
	}
	offer("x", "", game.Command{Verb: game.Replace})
	if extra := m.v.Reading.NextExtra; !extra.IsZero() {
		offer("e", "", game.Command{Verb: game.Replace, Question: extra})
	}
	for i, t := range m.v.Teams {
		offer(teamLetter(i), ", to "+t.Name+" alone", game.Command{Verb: game.Replace, Team: game.TeamRef(t.Name)})
	}
	if m.v.Allows(game.Spoil) {
		menu.Items = append(menu.Items, m.item("p", "Only this part's answer got out: note it, and play on", "", game.Command{Verb: game.Spoil}))
	}
	menu.Items = append(menu.Items,
		widget.Item{Key: "n", Label: "Read another instead, by its number…", Do: func() { m.openLineWith("REPLACE ") }},
		widget.Item{Key: "s", Label: "Keep it for later, and skip to another…", Do: func() { m.openLineWith("SKIPTO ") }},
		widget.Item{Key: "l", Label: "Load a file of extra questions…", Do: m.pickPacket})
	m.Panel = menu
}
