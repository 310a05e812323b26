package tossupbonus

import (
	"errors"
	"fmt"

	"dais/game"
)

func (m *match) load(e game.Event) (game.Response, error) {
	if e.Packet == nil {
		return game.Response{}, errors.New("LOAD has no packet")
	}
	var index int
	m.shelf, index = m.shelf.Add(e.Packet)
	r := game.Response{Did: "Packet " + e.Packet.Name + " is loaded", Warnings: m.shelve(index)}
	if index > 0 {
		first := game.Question{Packet: index, Number: 1}
		r.Did += " as extras"
		r.Next = fmt.Sprintf("They follow the round's packet, or REPLACE %s reads one now.", first)
	}
	// A bonus that was to be read from paper can now come from the packet.
	if c := m.focus(); c.bonus != nil && !c.bonus.pinned {
		c.editBonus().question = game.Question{}
		m.put(c)
	}
	return r, nil
}

// shelve adds a packet's questions to the decks, and says how the packet
// does not suit the format.
func (m *match) shelve(index int) (warnings []string) {
	p := m.shelf[index]
	m.tossups, m.bonuses = m.tossups.Load(index, len(p.Tossups)), m.bonuses.Load(index, len(p.Bonuses))
	warn := func(when bool, format string, args ...any) {
		if when {
			warnings = append(warnings, p.Name+" "+fmt.Sprintf(format, args...))
		}
	}
	last := m.first + m.rules.Cycles - 1
	powers := len(m.rules.Tossup.tiers()) > 0
	warn(p.HasPowerMarks() && !powers, "has power marks, but this format has no powers.")
	warn(!p.HasPowerMarks() && powers && len(p.Tossups) > 0, "has no power marks, but this format has powers.")
	warn(index == 0 && len(p.Tossups) < last, "has %d tossups, and this game reads up to tossup %d.", len(p.Tossups), last)
	warn(index == 0 && len(p.Bonuses) == 0 && m.rules.Bonus.Parts > 0, "has no bonuses, but this format reads them.")
	return warnings
}
