package ui

import (
	"fmt"
	"slices"
	"strings"
	"time"

	"dais/buzzer"
	"dais/game"
	"dais/ui/internal/widget"
)

// presses is what the box has done since the last ruling.
type presses struct {
	// held keeps the box off after an undo, until the moderator's next key.
	held bool
	// turn counts the times that the box has had to be re-armed.
	turn int
	// first is when the press came that has the floor, and later are those it beat.
	first time.Time
	later []latePress
	// blocked is when each seat that made a false start may buzz again.
	blocked map[game.Seat]time.Time
}

type latePress struct {
	seat   game.Seat
	margin time.Duration
}

// boxMode says what presses do.
type boxMode uint8

const (
	boxOn boxMode = iota
	boxOff
	boxChecking
)

func (m *match) boxMode() boxMode {
	if _, checking := m.Panel.(*buzzerCheck); checking {
		return boxChecking
	}
	if m.presses.held || m.hidden || m.guided() || m.correcting() || m.app.screen != screen(m) {
		return boxOff
	}
	return boxOn
}

func (p *presses) turnOver(v game.View) {
	if v.Floor == 0 {
		p.turn++
	}
	p.first, p.later = time.Time{}, nil
}

// typedPress takes a digit from a box that is a keyboard.
func (m *match) typedPress(button int) {
	if now := m.app.now(); m.app.box.keys.Press(button, now) {
		m.press(buzzer.Press{Button: button, At: now})
	}
}

// press gives the floor to the first eligible press. Any other makes no noise.
func (m *match) press(p buzzer.Press) {
	if check, ok := m.Panel.(*buzzerCheck); ok {
		check.press(p.Button)
		return
	}
	v := m.table.View()
	seat := v.Seat(m.app.box.seatOf(p.Button))
	switch {
	case m.boxMode() == boxOff:
	case seat.Seat != 0 && seat.Name == "" && !seat.Locked && v.Allows(game.Buzz):
		m.tell(fmt.Sprintf("The button of seat %d was pressed, but the seat is empty: %s fills it.", seat.Seat, m.keyFor("s")))
	case !canBuzz(seat):
	case v.Floor != 0:
		m.presses.beaten(seat.Seat, v.Floor, p.At)
	case v.Closed:
		m.falseStart(seat, p.At, v.FalseStart)
	case p.At.Before(m.presses.blocked[seat.Seat]):
		m.presses.turn++
	case v.Allows(game.Buzz):
		m.takeBuzz(seat.Seat)
		m.presses.first = p.At
		m.app.ring()
	}
}

// falseStart blocks a seat that pressed too soon, and re-arms the box for the others.
func (m *match) falseStart(seat game.SeatView, at time.Time, block time.Duration) {
	if m.presses.blocked == nil {
		m.presses.blocked = map[game.Seat]time.Time{}
	}
	m.presses.blocked[seat.Seat] = at.Add(block)
	m.presses.turn++
	m.tell(fmt.Sprintf("False start: %s is blocked for %.0f s.", seat.Name, block.Seconds()))
}

// takeBuzz clears what is only there to be looked at or picked from, so that
// the next key is a ruling. Text that is half typed stays as it is.
func (m *match) takeBuzz(seat game.Seat) {
	if _, typing := m.Panel.(*widget.Prompt); !typing {
		m.Panel = nil
	}
	if m.lens != lensNow {
		m.look(lensNow)
	}
	m.stopMarking()
	m.do(game.Command{Verb: game.Buzz, Pos: seat.Pos()})
}

func (p *presses) beaten(seat, floor game.Seat, at time.Time) {
	if seat != floor && !p.first.IsZero() && !slices.ContainsFunc(p.later, func(l latePress) bool { return l.seat == seat }) {
		p.later = append(p.later, latePress{seat, at.Sub(p.first)})
	}
}

func (p *presses) laterText(v game.View) string {
	var order []string
	for _, l := range p.later {
		margin := fmt.Sprintf("%d ms", l.margin.Milliseconds())
		if l.margin >= time.Second {
			margin = fmt.Sprintf("%.1f s", l.margin.Seconds())
		}
		order = append(order, v.Seat(l.seat).Name+" +"+margin)
	}
	if order == nil {
		return ""
	}
	return "then " + strings.Join(order, ", ")
}
