package tossupsonly

import (
	"errors"

	"dais/formats/internal/deck"
	"dais/game"
)

// Retrace implements game.GameManager.
func (m match) Retrace(before game.GameManager) game.GameManager {
	m.retraced = []cycle{}
	if was, ok := before.(*match); ok {
		old := *was
		// The tossup on the screen may be half read, so it stays where it is.
		if old.phase() != game.PhaseOver {
			old.now.Tossup.Pin(old.now.Tossup.Question)
		}
		m.retraced, m.tossups = append(old.past.Slice(), old.now), m.tossups.Inherit(old.tossups)
	}
	m.deal()
	return &m
}

// Seek implements game.GameManager.
func (m match) Seek(at game.Place) (game.GameManager, error) {
	err := m.seek(at)
	return &m, err
}

// seek goes to the place where an event happened. In live play it is already there.
func (m *match) seek(at game.Place) error {
	if err := at.Reachable(m.now.number, m.stopped()); err != nil {
		return err
	}
	for m.now.number < at.Cycle {
		m.leave()
	}
	// A team question whose scores a correction removed counts for nothing.
	if m.closing != nil && at.Period > m.closing.number {
		m.closing = nil
	}
	m.deal()
	if at.Tossup.IsZero() || at.Cycle != m.now.number {
		return nil
	}
	switch tiebreak := m.periods[len(m.periods)-1].number; {
	case at.Period != tiebreak && m.now.period.tiebreak():
		return errors.New("regulation is over by then")
	case at.Period == tiebreak && !m.now.period.tiebreak():
		return errors.New("regulation is not over by then")
	}
	m.paused, m.closing = false, nil
	m.now.Tossup.Pin(at.Tossup)
	return nil
}

// leave moves on from a cycle that a correction left open. It is dead, since
// its answer has been given.
func (m *match) leave() {
	m.deal()
	m.now.Tossup.Pin(m.now.Tossup.Question)
	m.closing = nil
	m.nextCycle()
}

// Resume implements game.GameManager.
func (m match) Resume() (game.GameManager, game.Response, error) {
	for !m.stopped() && m.now.number < len(m.retraced) && (m.counts() || m.now.Tossup.Pinned) {
		m.leave()
	}
	m.retraced = nil
	m.deal()
	r := game.Response{Next: m.next()}
	if m.lines.Top().SetAside {
		r.Warnings = []string{"First place is not tied, so the tiebreak is set aside."}
	}
	claims := deck.Claims{}
	for _, c := range append(m.past.Slice(), m.now) {
		if err := claims.Add(m.tossups, c.Tossup, c.number); err != nil {
			return nil, r, err
		}
	}
	return &m, r, nil
}
