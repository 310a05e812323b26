package deck

import (
	"slices"

	"dais/game"
	"dais/packets"
)

// Shelf is a game's packets: the round's, which is nil if it is read from
// paper, and then any extras. It is an immutable value.
type Shelf []*packets.Packet

// Add returns the shelf with p as the round's packet if there is none, and
// otherwise as extras, along with its index.
func (s Shelf) Add(p *packets.Packet) (Shelf, int) {
	if s[0] == nil {
		return append(Shelf{p}, s[1:]...), 0
	}
	return append(slices.Clip(s), p), len(s)
}

func (s Shelf) packet(q game.Question) packets.Packet {
	if q.IsZero() || q.Packet >= len(s) || s[q.Packet] == nil {
		return packets.Packet{}
	}
	return *s[q.Packet]
}

// Tossup returns a tossup's text, if it is loaded.
func (s Shelf) Tossup(q game.Question) (packets.Tossup, bool) {
	return nth(s.packet(q).Tossups, q.Number)
}

// Bonus returns a bonus's text, if it is loaded.
func (s Shelf) Bonus(q game.Question) (packets.Bonus, bool) {
	return nth(s.packet(q).Bonuses, q.Number)
}

func nth[T any](questions []T, number int) (q T, ok bool) {
	if number < 1 || number > len(questions) {
		return q, false
	}
	return questions[number-1], true
}
