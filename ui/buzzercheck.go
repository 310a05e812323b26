package ui

import (
	"cmp"
	"fmt"
	"slices"

	tea "github.com/charmbracelet/bubbletea"

	"dais/game"
	"dais/ui/internal/flow"
	"dais/ui/internal/theme"
	"dais/ui/internal/widget"
)

// buzzerCheck is the panel that lights each seat as it is pressed, and gives
// buttons to seats. Its presses never reach the game.
type buzzerCheck struct {
	match *match
	heard map[game.Seat]bool
	// lit is the seat last pressed, and stray a button that has none.
	lit   game.Seat
	stray int
	// asking is the seat that the next press is given to, or 0, and given the
	// buttons that have been given since the asking began.
	asking game.Seat
	given  []int
	top    int
}

func (m *match) checkBuzzers() {
	if !m.app.box.inUse() {
		m.tell("There is no box to check. To add one: h, home, enter, and choose it under Buzzer box.")
		return
	}
	m.Panel = &buzzerCheck{match: m, heard: map[game.Seat]bool{}}
	m.presses.turn++
}

func (c *buzzerCheck) press(button int) {
	m := c.match
	m.presses.turn++
	if c.asking != 0 && !slices.Contains(c.given, button) {
		m.app.box.assign(button, c.asking)
		m.app.prefs.Box, c.given = m.app.box.settings, append(c.given, button)
		m.app.remember()
		c.askNext()
	}
	if c.lit, c.stray = m.v.Seat(m.app.box.seatOf(button)).Seat, 0; c.lit == 0 {
		c.stray = button
	}
	c.heard[c.lit] = true
}

// askNext goes on to the next seat that somebody sits in.
func (c *buzzerCheck) askNext() {
	seats := c.match.v.Seats[c.asking:]
	if i := slices.IndexFunc(seats, func(s game.SeatView) bool { return s.Name != "" }); i >= 0 {
		c.asking = seats[i].Seat
		return
	}
	c.asking = 0
}

func (c *buzzerCheck) Title() string { return "Buzzer check" }

func (c *buzzerCheck) Hints() []widget.Hint {
	if c.asking != 0 {
		return []widget.Hint{{Key: "space", Does: "skip this seat"}, {Key: "esc", Does: "stop assigning"}}
	}
	return []widget.Hint{{Key: "a", Does: "assign buttons to seats"}, {Key: "esc", Does: "done"}}
}

func (c *buzzerCheck) Key(k tea.KeyMsg) bool {
	switch name := keyName(k); {
	case c.asking != 0 && k.Type == tea.KeyEsc:
		c.asking = 0
	case c.asking != 0 && k.Type == tea.KeySpace:
		c.askNext()
	case name == "a":
		c.asking, c.given, c.lit, c.heard = 0, nil, 0, map[game.Seat]bool{}
		c.askNext()
	case k.Type == tea.KeyEsc, k.Type == tea.KeyEnter, name == "k":
		c.match.presses.turn++
		return true
	}
	return false
}

func (c *buzzerCheck) View(width, height int) []string {
	v := c.match.v
	say := "Ask each player to buzz. Nothing is scored."
	switch {
	case c.asking != 0:
		say = fmt.Sprintf("%s, in seat %d: press your button.", v.Seat(c.asking).Name, c.asking)
	case c.stray != 0:
		say = fmt.Sprintf("Button %d belongs to no seat. Press a to assign the buttons.", c.stray)
	}
	rows := append(flow.Paragraph(say, width, theme.Strong), "")
	height -= len(rows)
	c.top = flow.Follow(c.top, int(cmp.Or(c.asking, c.lit, 1))-1, len(v.Seats), height)
	for _, s := range v.Seats[c.top:max(c.top, min(len(v.Seats), c.top+height))] {
		sign, pen := " ", theme.Plain
		if c.heard[s.Seat] {
			sign, pen = "✓", theme.Right
		}
		if s.Seat == c.lit {
			pen = theme.Buzzed
		}
		seat := fmt.Sprintf(" %s %2d %s ", sign, s.Seat, flow.Fit(cmp.Or(s.Name, "(empty)"), 16))
		detail := fmt.Sprintf(" %s, button %d", v.Teams[s.Team].Name, c.match.app.box.buttonOf(s.Seat))
		rows = append(rows, flow.Trim(pen.Write(seat)+theme.Muted.Write(detail), width))
	}
	return rows
}
