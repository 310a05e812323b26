package tossupbonus

import (
	"slices"

	"dais/formats/internal/deck"
	"dais/game"
	"dais/packets"
)

func (m *match) load(e game.Event) (game.Response, error) {
	index, r, err := m.shelf.Load(e)
	if err != nil {
		return r, err
	}
	if r.Warnings = m.shelve(index); index == 0 && m.rules.CyclesFromPacket && m.shelf.Regulation() != m.rules.Cycles {
		r.Warnings = append(r.Warnings, deck.TooLate)
	}
	// A bonus that was to be read from paper can now come from the packet.
	if c := m.focus(); c.bonus != nil && !c.bonus.Pinned {
		c.editBonus().Question = game.Question{}
		m.put(c)
	}
	return r, nil
}

// shelve adds a packet's questions to the decks, and says how the packet
// does not suit the format.
func (m *match) shelve(index int) (warnings []string) {
	p := m.shelf[index]
	m.tossups, m.bonuses = m.tossups.Load(index, len(p.Tossups)), m.bonuses.Load(index, len(p.Bonuses))
	powers := slices.ContainsFunc(m.periods, func(p Period) bool { return len(p.Scale.Powers) > 0 })
	warnings = m.shelf.Misfits(index, m.first+m.rules.Cycles-1, powers)
	onePart := !slices.ContainsFunc(p.Bonuses, func(b packets.Bonus) bool { return len(b.Parts) != 1 })
	switch quarters := slices.ContainsFunc(m.periods, func(p Period) bool { return p.AfterInterlude }); {
	case index > 0:
	case len(p.Categories) > 0 && !quarters:
		warnings = append(warnings, p.Name+" has a 60-second round, so it is probably for the format history-bowl.")
	case len(p.Bonuses) == 0 && m.rules.Bonus.Parts > 0:
		warnings = append(warnings, p.Name+" has no bonuses, but this format reads them.")
	case onePart && m.rules.Bonus.Parts > 1:
		warnings = append(warnings, p.Name+" has bonuses of one part, so it is probably for the format science-bowl.")
	}
	return warnings
}
