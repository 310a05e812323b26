package ui

import (
	"fmt"

	tea "github.com/charmbracelet/bubbletea"

	"dais/game"
)

func digitOf(k tea.KeyMsg) (button int, ok bool) {
	if k.Paste || k.Type != tea.KeyRunes || k.Runes[0] < '0' || k.Runes[0] > '9' {
		return 0, false
	}
	// 0 stands to the right of 9.
	return (int(k.Runes[0]-'0')+9)%10 + 1, true
}

// digitFor is the key of a seat, if it has one.
func digitFor(seat game.Seat) string {
	if seat > seatsOnDigits {
		return ""
	}
	return fmt.Sprint(int(seat) % 10)
}

func (m *match) digit(k tea.KeyMsg) {
	seat, _ := digitOf(k)
	m.buzzByHand(game.Seat(seat))
}

// buzzByHand is the moderator's word on who buzzed, so it replaces an unruled buzz.
func (m *match) buzzByHand(seat game.Seat) {
	buzz := game.Command{Verb: game.Buzz, Pos: seat.Pos()}
	if m.v.Floor == 0 {
		if m.allowed(game.Buzz) {
			m.do(buzz)
		}
		return
	}
	if seat == m.v.Floor {
		return
	}
	// Undoing the slip leaves no trace of it in the history.
	clearing := game.Command{Verb: game.Reset}
	if last, ok := m.shown.Latest(); ok && last.Verb == game.Buzz && m.lens == lensNow {
		clearing.Verb = game.Undo
	}
	cleared, _, _, _ := m.shown.Do(clearing)
	if _, _, _, err := cleared.Do(buzz); err != nil {
		m.refuse(err)
		return
	}
	ruling, marker := m.ruling, m.marker
	if m.do(clearing) && m.do(buzz) {
		m.ruling, m.marker, m.presses.held = ruling, marker, false
	}
}
