package tossupbonus

import (
	"dais/formats/internal/tossup"
	"dais/game"
)

func (m *match) buzz(c *cycle, e game.Event) (game.Response, error) { return c.Buzz(e, m.roster) }

func (m *match) reset(c *cycle, _ game.Event) (game.Response, error) { return c.Reset(m.roster) }

// rule plays RIGHT, WRONG or NEG.
func (m *match) rule(c *cycle, e game.Event) (r game.Response, err error) {
	if c.bonus != nil {
		return m.rulePart(c, e)
	}
	b, err := c.Rule(e)
	switch {
	case err != nil:
		return r, err
	case e.Verb == game.Right:
		return m.convert(c, b, e.Points)
	case e.AsRecorded:
		b.Points = min(e.Points, 0)
		c.Buzzes, m.lastRuled = with(c.Buzzes, b), c.number
		return game.Response{Did: b.Describe(m.roster)}, nil
	case e.Verb == game.Neg:
		if why := m.charge(*c, c.Buzzes, &b); why != "" {
			r.Warnings = []string{"No neg: " + why + "."}
		}
	}
	r.Did, r.Next = b.Describe(m.roster), m.miss(c, b)
	return r, nil
}

func (m *match) convert(c *cycle, b tossup.Buzz, points int) (game.Response, error) {
	r, err := c.period.Scale.Award(&b, points, m.shelf)
	if err != nil {
		return r, err
	}
	c.Record(b)
	m.lastRuled = c.number
	r.Did, r.Next = b.Describe(m.roster), m.awardBonus(c, b.Team, b.Ruling)
	return r, nil
}

// awardBonus follows a right answer. A team that converts again after its
// tossup was found unanswerable keeps the bonus that it had (ACF H.12 B).
func (m *match) awardBonus(c *cycle, s side, earnedBy game.EventID) (note string) {
	kept := c.kept
	c.kept, c.fallback, c.done = nil, nil, !m.earnsBonus(*c)
	switch {
	case c.done:
	case kept != nil && kept.side == s:
		next, _ := kept.turn(m.rules.Bonus)
		c.bonus, c.done = kept, next < 0
		return m.team(s) + " keep their bonus points."
	default:
		c.bonus = &bonus{side: s, earnedBy: earnedBy}
	}
	return ""
}

func (m *match) earnsBonus(c cycle) bool {
	tooLate := m.timeUp && c.number == m.now.number && m.rules.Clock.NoBonusAfterTime
	return c.period.Bonuses && !tooLate
}

// miss records a wrong answer, and says who is now locked out. In sudden death
// the first change of score ends the game (ACF C.6).
func (m *match) miss(c *cycle, b tossup.Buzz) string {
	c.Record(b)
	m.lastRuled = c.number
	o := m.rules.Overtime
	c.done = !c.AnyoneCanBuzz() || b.Points+b.Gift != 0 && o.NegDecides && o.suddenDeath(*c)
	switch {
	case c.done:
		c.Floor = nil
		return ""
	case b.Gift != 0:
		return m.team(b.Team) + " locked out: read it again from the start."
	}
	return m.team(b.Team) + " locked out."
}

func (m *match) confer(c *cycle, e game.Event) (game.Response, error) {
	b, err := c.Confer(e, m.roster, m.rules.Confer.OpponentKeepsFloor)
	if err != nil {
		return game.Response{}, err
	}
	if m.rules.Confer.Neg {
		m.charge(*c, c.Buzzes, &b)
	}
	return game.Response{Did: b.Describe(m.roster), Next: m.miss(c, b)}, nil
}

func (m *match) lockout(c *cycle, e game.Event) (game.Response, error) {
	r, err := c.Lockout(e, m.roster)
	c.done = !c.AnyoneCanBuzz()
	return r, err
}

func (m *match) endTossup(c *cycle, _ game.Event) (game.Response, error) {
	c.done = true
	return c.Kill(), nil
}
