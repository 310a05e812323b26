package tossupsonly

import (
	"errors"
	"fmt"

	"dais/formats/internal/deck"
	"dais/game"
)

// deal gives the cycle in play its tossup, until an event pins it.
func (m *match) deal() {
	if slot := &m.now.Tossup; !slot.Pinned {
		if slot.Question = m.was().Tossup.First; slot.Question.IsZero() {
			slot.Question = m.tossups.Next(0, m.held())
		}
	}
}

// was is the cycle in play, as the game that a correction retraces had it.
func (m *match) was() cycle {
	if m.now.number > len(m.retraced) {
		return cycle{}
	}
	return m.retraced[m.now.number-1]
}

// held is the tossup that the retraced game was in the middle of. It is not
// used up yet, but no other cycle may take it.
func (m *match) held() []game.Question {
	if n := len(m.retraced); n > m.now.number {
		return []game.Question{m.retraced[n-1].Tossup.Question}
	}
	return nil
}

func (m *match) resolveQuestion(e *game.Event) (err error) {
	if e.Team != "" {
		return errors.New("in this format a new tossup is read to everybody who can still buzz: leave out team=")
	}
	e.Question, err = m.tossups.Choose(e.Question, m.now.Tossup, m.was().Tossup, 0, m.held())
	return err
}

// changeQuestion plays REPLACE and SKIPTO. Misses and lockouts stay.
func (m *match) changeQuestion(e game.Event) (r game.Response, err error) {
	r.Did, err = m.now.Tossup.Change(e, &m.tossups)
	r.Warnings = m.now.ClearFloor(m.roster)
	return r, err
}

func (m *match) load(e game.Event) (game.Response, error) {
	index, r, err := m.shelf.Load(e)
	if err != nil {
		return r, err
	}
	if r.Warnings = m.shelve(index); index == 0 && m.rules.Periods.FromPacket && m.shelf.Regulation() != m.regulation {
		r.Warnings = append(r.Warnings, deck.TooLate)
	}
	return r, nil
}

// shelve adds a packet's tossups to the deck, and says how the packet does not suit the format.
func (m *match) shelve(index int) []string {
	p := m.shelf[index]
	m.tossups = m.tossups.Load(index, len(p.Tossups))
	warnings := m.shelf.Misfits(index, m.first+m.regulation-1, len(m.periods[0].scale.Powers) > 0)
	if len(p.Bonuses) > 0 {
		warnings = append(warnings, fmt.Sprintf("%s has bonuses, but this format reads none.", p.Name))
	}
	return warnings
}

func (m *match) read(c cycle, q game.Question) game.Reading {
	return c.period.scale.Read(q, m.tossups, m.shelf)
}
