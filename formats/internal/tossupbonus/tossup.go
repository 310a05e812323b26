package tossupbonus

import (
	"cmp"
	"errors"
	"fmt"
	"slices"

	"dais/game"
)

var errNoFloor = errors.New("nobody has the floor")

// buzz gives a player the floor. In a replay it supersedes a buzz whose ruling
// a correction removed, so that its own ruling cannot go to the wrong player.
func (m *match) buzz(c *cycle, e game.Event) (game.Response, error) {
	b, err := m.newBuzz(*c, e)
	if err != nil {
		return game.Response{}, err
	}
	name, seat := m.roster.Name(b.player), c.lineup.SeatOf(b.player)
	if c.locked.has(seat) {
		return game.Response{}, fmt.Errorf("%s is locked out of this tossup: UNDO the lockout if it was a slip", name)
	}
	c.floor = &b
	return game.Response{Did: fmt.Sprintf("%s buzzes (%s, seat %d)", name, m.team(b.side), seat)}, nil
}

func (m *match) newBuzz(c cycle, e game.Event) (buzz, error) {
	p, err := m.roster.Seated(e.Player, c.lineup)
	if err != nil {
		return buzz{}, err
	}
	return buzz{player: p, side: side(m.roster.TeamOf(p)), word: e.Word, event: e.ID, tossup: c.tossup.question}, nil
}

func (m *match) reset(c *cycle, _ game.Event) (game.Response, error) {
	if c.floor == nil {
		return game.Response{}, errNoFloor
	}
	name := m.roster.Name(c.floor.player)
	c.floor = nil
	return game.Response{Did: name + "'s buzz is cleared"}, nil
}

// rule plays RIGHT, WRONG or NEG.
func (m *match) rule(c *cycle, e game.Event) (game.Response, error) {
	if c.bonus != nil {
		return m.rulePart(c, e)
	}
	if c.floor == nil {
		return game.Response{}, errNoFloor
	}
	b := *c.floor
	c.floor, b.ruling, b.word = nil, e.ID, cmp.Or(e.Word, b.word)
	if e.Verb == game.Right {
		r, err := m.convert(c, b, e.Points)
		if err == nil {
			r.Fix = m.rescore(*c, len(c.buzzes)-1)
		}
		return r, err
	}
	if e.AsRecorded {
		b.points = min(e.Points, 0)
		c.buzzes, m.lastRuled = with(c.buzzes, b), c.number
		return game.Response{Did: m.describe(b)}, nil
	}
	var r game.Response
	if e.Verb == game.Neg {
		var why string
		if b.points, why = m.penalty(*c, c.buzzes, b); why != "" {
			r.Warnings = []string{"No neg: " + why + "."}
		}
	}
	r.Did, r.Next = m.describe(b), m.miss(c, b)
	return r, nil
}

func (m *match) convert(c *cycle, b buzz, points int) (game.Response, error) {
	var r game.Response
	due, known := m.value(b)
	if values := m.rules.Tossup.values(); points != 0 && !slices.Contains(values, points) {
		return r, fmt.Errorf("a tossup cannot score %d in this format: it scores %s", points, listOr(values))
	}
	b.correct, b.points = true, cmp.Or(points, due)
	if known && b.points != due {
		r.Warnings = []string{fmt.Sprintf("The marked word is worth %d.", due)}
	}
	c.buzzes, m.lastRuled = with(c.buzzes, b), c.number
	r.Did, r.Next = m.describe(b), m.awardBonus(c, b.side, b.ruling)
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
	return m.rules.Bonus.Parts > 0 && (c.period != overtime || m.rules.Overtime.Bonuses)
}

// miss records a wrong answer, and says who is now locked out. Each team has
// one try, and in sudden death the first change of score ends the game (ACF C.6).
func (m *match) miss(c *cycle, b buzz) string {
	c.buzzes, m.lastRuled = with(c.buzzes, b), c.number
	c.lockSide(b.side)
	o := m.rules.Overtime
	c.done = !c.anyoneCanBuzz() || b.points != 0 && o.NegDecides && c.extra > o.Tossups
	if c.done {
		return ""
	}
	return m.team(b.side) + " locked out."
}

// confer counts as the team's wrong answer, charged to the speaker (ACF D.10).
func (m *match) confer(c *cycle, e game.Event) (game.Response, error) {
	b, err := m.newBuzz(*c, e)
	if err != nil {
		return game.Response{}, err
	}
	if c.sideLocked(b.side) {
		return game.Response{}, fmt.Errorf("%s cannot answer this tossup anyway, so conferring costs nothing more", m.team(b.side))
	}
	b.ruling, b.conferred = e.ID, true
	if c.floor != nil {
		b.word = cmp.Or(b.word, c.floor.word)
		if c.floor.side == b.side || !m.rules.Confer.OpponentKeepsFloor {
			c.floor = nil
		}
	}
	if m.rules.Confer.Neg {
		b.points, _ = m.penalty(*c, c.buzzes, b)
	}
	r := game.Response{Did: m.describe(b), Next: m.miss(c, b)}
	if c.done {
		c.floor = nil
	}
	return r, nil
}

func (m *match) lockout(c *cycle, e game.Event) (game.Response, error) {
	before := c.locked
	var who string
	if e.Player != "" {
		p, err := m.roster.Seated(e.Player, c.lineup)
		if err != nil {
			return game.Response{}, err
		}
		who = m.roster.Name(p)
		c.lockSeat(c.lineup.SeatOf(p))
	} else {
		s, err := m.sideOf(e.Side)
		if err != nil {
			return game.Response{}, err
		}
		who = m.team(s)
		c.lockSide(s)
	}
	r := game.Response{Did: who + " locked out"}
	if c.locked == before {
		r.Warnings = []string{"They already were."}
	}
	if c.floor != nil && c.locked.has(c.lineup.SeatOf(c.floor.player)) {
		r.Warnings = append(r.Warnings, m.roster.Name(c.floor.player)+"'s buzz is cleared.")
		c.floor = nil
	}
	c.done = !c.anyoneCanBuzz()
	return r, nil
}

func (m *match) endTossup(c *cycle, _ game.Event) (game.Response, error) {
	c.floor, c.done = nil, true
	return game.Response{Did: fmt.Sprintf("Tossup %s is dead", c.tossup.question)}, nil
}

func (m *match) describe(b buzz) string {
	name := m.roster.Name(b.player)
	switch {
	case b.conferred:
		return name + " conferred, " + signed(b.points)
	case b.points == 0:
		return name + " wrong, 0"
	}
	return name + " " + signed(b.points)
}
