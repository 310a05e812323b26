package tossupbonus

import (
	"errors"
	"fmt"
	"slices"

	"dais/game"
)

// held lists the questions that open cycles are in the middle of, other than
// c. They are not used up yet, but no other cycle may take them.
func (m *match) held(c cycle) (tossups, bonuses []game.Question) {
	open := m.openCycles()
	if m.replay != nil {
		open = append(open, m.replay.open...)
	}
	for _, o := range open {
		if o.number == c.number {
			continue
		}
		if o.tossup.pinned {
			tossups = append(tossups, o.tossup.question)
		}
		if o.bonus != nil {
			bonuses = append(bonuses, o.bonus.question)
		}
	}
	return tossups, bonuses
}

func (m *match) openCycles() []cycle {
	open := []cycle{m.now}
	for _, n := range m.owed {
		open = append(open, m.cycle(n))
	}
	return open
}

// deal gives the cycle in focus the question that it needs next.
func (m *match) deal() {
	c := m.focus()
	tossups, bonuses := m.held(c)
	switch {
	case c.bonus != nil && c.bonus.question.IsZero():
		m.setBonus(&c, m.nextBonus(c, bonuses))
	case !c.tossup.pinned:
		c.tossup.question = m.nextTossup(c, tossups)
	default:
		return
	}
	m.put(c)
}

func (m *match) nextTossup(c cycle, held []game.Question) game.Question {
	if c.remakes > 0 {
		return m.tossups.Next(m.sparesAbove(), held)
	}
	if q := m.replay.firstTossup(c.number); !q.IsZero() {
		return q
	}
	return m.tossups.Next(0, held)
}

// sparesAbove is how many tossups a replacement passes over.
func (m *match) sparesAbove() int {
	if m.rules.Replace.FromSpares {
		return m.rules.Cycles
	}
	return 0
}

func (m *match) nextBonus(c cycle, held []game.Question) game.Question {
	if q := m.replay.unruledBonus(c); !q.IsZero() {
		return q
	}
	if pair := c.tossup.question; m.rules.Bonus.Paired && !m.bonuses.Used(pair) && !slices.Contains(held, pair) {
		return pair
	}
	return m.bonuses.Next(0, held)
}

func (m *match) setBonus(c *cycle, q game.Question) {
	b := c.editBonus()
	b.question, b.parts = q, m.shape(q)
}

// resolveQuestion finds the question that REPLACE or SKIPTO turns to.
func (m *match) resolveQuestion(e *game.Event, c cycle) error {
	held, heldBonuses := m.held(c)
	noun, pile, current, above := "tossup", m.tossups, c.tossup, m.sparesAbove()
	if c.bonus != nil {
		noun, pile, current, held, above = "bonus", m.bonuses, c.bonus.slot, heldBonuses, 0
	}
	if e.Team != "" {
		if c.bonus != nil {
			return errors.New("a bonus stays with the team that earned it: leave out team=")
		}
		if err := m.resolveTeam(e); err != nil {
			return err
		}
	}
	q := e.Question
	if q.IsZero() {
		e.Question = pile.Next(above, append(held, current.question))
		return nil
	}
	next := pile.Next(0, append(held, current.question))
	switch {
	case q == current.question:
		return fmt.Errorf("%s %s is the one being read: name another, such as %s", noun, q, next)
	case slices.Contains(current.thrownOut, q):
		return fmt.Errorf("%s %s was thrown out: the next unread one is %s", noun, q, next)
	case pile.Used(q) && !m.replay.readIn(c.number, q, c.bonus != nil), slices.Contains(held, q):
		return fmt.Errorf("%s %s has been used: the next unread one is %s", noun, q, next)
	}
	return pile.Check(q)
}

// changeQuestion plays REPLACE and SKIPTO. Negs and lockouts stay, since the
// new tossup is read only to those who could still answer the old (ACF D.13).
func (m *match) changeQuestion(c *cycle, e game.Event) (game.Response, error) {
	var r game.Response
	noun, s, pile := "Tossup", &c.tossup, &m.tossups
	if c.bonus != nil {
		noun, s, pile = "Bonus", &c.editBonus().slot, &m.bonuses
	}
	old := s.question
	switch started := c.bonus != nil && c.bonus.started(); {
	case e.Question.IsZero() || e.Question == old:
		return r, errors.New("that question is already the one being read")
	case started && e.Verb == game.SkipTo:
		return r, fmt.Errorf("bonus %s is partly ruled, so it cannot come back later: REPLACE it, or UNDO those rulings", old)
	case started:
		r.Warnings = []string{"The parts already ruled fall away."}
	case c.floor != nil:
		r.Warnings = []string{m.roster.Name(c.floor.player) + "'s buzz is cleared."}
	}
	s.skipped = slices.DeleteFunc(slices.Clone(s.skipped), func(q game.Question) bool { return q == e.Question })
	if e.Verb == game.Replace {
		s.thrownOut, *pile = with(s.thrownOut, old), pile.Use(old)
		r.Did = fmt.Sprintf("%s %s is thrown out", noun, old)
	} else {
		s.skipped = append(s.skipped, old)
		r.Did = fmt.Sprintf("%s %s is set aside", noun, old)
	}
	if s.question, c.floor = e.Question, nil; c.bonus != nil {
		m.setBonus(c, e.Question)
	}
	if e.Side == "" {
		return r, nil
	}
	only, err := m.sideOf(e.Side)
	if c.lockSide(only.other()); err == nil && !c.anyoneCanBuzz() {
		err = fmt.Errorf("%s cannot buzz on this tossup: UNDO their lockout first", m.team(only))
	}
	r.Next = "Only " + m.team(only) + " hear the new one."
	return r, err
}
