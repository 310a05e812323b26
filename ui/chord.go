package ui

import (
	"fmt"
	"slices"

	tea "github.com/charmbracelet/bubbletea"

	"dais/game"
)

// seatsOnDigits is how many seats the digit keys reach. At a larger table a
// seat is buzzed by its team's letter, and then its number in the team.
const seatsOnDigits = 10

func (m *match) hasManySeats() bool { return len(m.v.Seats) > seatsOnDigits }

// seatLabel is the keys that buzz a seat.
func (m *match) seatLabel(s game.SeatView) string {
	if !m.hasManySeats() {
		return fmt.Sprint(s.Seat)
	}
	return fmt.Sprintf("%c%d", 'A'+s.Team, s.Seat-m.seatsOf(s.Team)[0].Seat+1)
}

// chord is a team's letter that waits for a digit.
type chord struct {
	letter string
	seats  []game.SeatView
}

// chordKey takes a team's letter, or the digit that follows one. A small letter
// serves too, or a forgotten shift would buzz another team; pressed twice, it
// does what it does at a smaller table.
func (m *match) chordKey(k tea.KeyMsg) (taken bool) {
	waiting, letter := m.chord, keyName(k)
	m.chord = chord{}
	if chair, ok := digitOf(k); ok && waiting.seats != nil {
		if m.note = (styled{}); chair > len(waiting.seats) {
			m.refuse(fmt.Errorf("a team has only %d seats", len(waiting.seats)))
			return true
		}
		m.buzzByHand(waiting.seats[chair-1].Seat)
		return true
	}
	team, capital := int(letter[0])-'a', letter != k.String()
	switch {
	case !m.hasManySeats(), !m.v.Allows(game.Buzz) && m.v.Floor == 0, m.marker.labels, len(letter) != 1, team < 0, team >= len(m.v.Teams):
		return false
	case letter == waiting.letter, !capital && (m.eachPlaysAlone() || m.app.keys.Usual(letter) != letter):
		return false
	}
	// The digit is awaited even where only one seat is filled, or it would buzz somebody else.
	m.chord = chord{letter, m.seatsOf(team)}
	seated := slices.DeleteFunc(slices.Clone(m.chord.seats), func(s game.SeatView) bool { return s.Name == "" })
	if m.tell(m.v.Teams[team].Name + ": now press the player's number, or " + letter + " again for its other use."); capital && len(seated) == 1 {
		m.buzzByHand(seated[0].Seat)
	}
	return true
}
