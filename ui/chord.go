package ui

import (
	"fmt"
	"slices"

	tea "github.com/charmbracelet/bubbletea"

	"dais/game"
)

// seatsOnDigits is how many seats the digit keys reach. At a larger table a
// seat is buzzed by its team's capital letter, and then its number in the team.
const seatsOnDigits = 10

func (m *match) hasManySeats() bool { return len(m.v.Seats) > seatsOnDigits }

// seatLabel is the keys that buzz a seat.
func (m *match) seatLabel(s game.SeatView) string {
	if !m.hasManySeats() {
		return fmt.Sprint(s.Seat)
	}
	return fmt.Sprintf("%c%d", 'A'+s.Team, s.Seat-m.seatsOf(s.Team)[0].Seat+1)
}

// chordKey takes a team's letter, or the digit that follows one.
func (m *match) chordKey(k tea.KeyMsg) (taken bool) {
	waiting := m.chord
	m.chord = nil
	if chair, ok := digitOf(k); ok && waiting != nil {
		if m.note = (styled{}); chair > len(waiting) {
			m.refuse(fmt.Errorf("a team has only %d seats", len(waiting)))
			return true
		}
		m.buzzByHand(waiting[chair-1].Seat)
		return true
	}
	if !m.hasManySeats() || k.Type != tea.KeyRunes || !m.v.Allows(game.Buzz) && m.v.Floor == 0 {
		return false
	}
	team := int(k.Runes[0] - 'A')
	if team < 0 || team >= len(m.v.Teams) {
		return false
	}
	// The digit is awaited even where only one seat is filled, or it would buzz somebody else.
	m.chord = m.seatsOf(team)
	seated := slices.DeleteFunc(slices.Clone(m.chord), func(s game.SeatView) bool { return s.Name == "" })
	if m.tell(m.v.Teams[team].Name + ": now press the player's number."); len(seated) == 1 {
		m.buzzByHand(seated[0].Seat)
	}
	return true
}
