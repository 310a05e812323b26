package tossupsonly

import (
	"cmp"
	"fmt"
	"slices"

	"dais/formats/internal/tossup"
	"dais/game"
)

// inGame refuses a buzz by a team that is out. Its points must not be dropped
// unseen, so in a replay it refuses the correction that put the team out.
func (m *match) inGame(e game.Event) error {
	p, err := m.roster.Seated(e.Player, m.now.Lineup)
	if err != nil {
		return err
	}
	switch team := m.roster.TeamOf(p); {
	case m.playing().has(team):
		return nil
	case m.now.period.tiebreak():
		return game.Binding{Reason: fmt.Errorf("the tiebreak is only for %s", m.list(m.playing())), Yields: true}
	default:
		return game.Binding{Reason: fmt.Errorf("%s is out of the game, with %d points", m.team(team), m.tally.score[team]), Yields: true}
	}
}

func (m *match) buzz(e game.Event) (game.Response, error) {
	if err := m.inGame(e); err != nil {
		return game.Response{}, err
	}
	return m.now.Buzz(e, m.roster)
}

func (m *match) reset(game.Event) (game.Response, error) { return m.now.Reset(m.roster) }

// rule plays RIGHT, WRONG or NEG.
func (m *match) rule(e game.Event) (r game.Response, err error) {
	b, err := m.now.Rule(e)
	if err != nil {
		return r, err
	}
	b = m.placed(b)
	if e.Verb == game.Right {
		r, err = m.now.period.scale.Award(&b, e.Points, m.shelf)
	} else if free := m.charge(m.now, len(m.now.Buzzes), &b, e.Verb == game.Wrong); free != "" && e.Verb == game.Neg {
		r.Warnings = []string{"No penalty: " + free + "."}
	}
	r.Did, r.Next = b.Describe(m.roster), m.record(b)
	return r, err
}

// placed puts an unmarked buzz after the end, if an earlier miss shows that
// the reading had ended. A WRONG shows that only where a neg would have cost more.
func (m *match) placed(b tossup.Buzz) tossup.Buzz {
	ended := func(miss tossup.Buzz) bool {
		late := miss.Late && miss.Word.IsZero() && !m.rules.Tossup.OnlyLastMissCosts
		return miss.Question == b.Question && (late || m.now.period.scale.AfterReading(miss, m.shelf))
	}
	if slices.ContainsFunc(m.now.Buzzes, ended) {
		b.Word = cmp.Or(b.Word, game.End)
	}
	return b
}

// charge gives a wrong buzz its cost after so many earlier ones, or says why it is free.
func (m *match) charge(c cycle, earlier int, b *tossup.Buzz, late bool) (free string) {
	b.Late, b.Points = late, c.period.neg
	if late || c.period.scale.AfterReading(*b, m.shelf) {
		b.Points, free = c.period.wrong, "the question had ended"
	}
	if m.rules.Tossup.OnlyLastMissCosts && !c.period.tiebreak() && earlier+1 < m.fatalMiss() {
		b.Points, free = 0, fmt.Sprintf("only miss %d costs one", m.fatalMiss())
	}
	if score := max(m.tally.score[b.Team], 0); !m.rules.BelowZero && score+b.Points < 0 {
		b.Points, free = -score, "no score goes below 0"
	}
	if b.Points != 0 {
		return ""
	}
	return cmp.Or(free, "the rules give none here")
}

// fatalMiss is the wrong answer that kills a tossup, or 0.
func (m *match) fatalMiss() int {
	if t := m.rules.Tossup; t.FewerWhenFewPlay {
		return min(t.Misses, m.playing().count())
	}
	return m.rules.Tossup.Misses
}

// record adds a ruled buzz to the cycle, and says what follows from it.
func (m *match) record(b tossup.Buzz) string {
	c := &m.now
	c.Record(b)
	m.lastRuled = c.number
	after, line := m.score(false)
	// In sudden death a penalty can leave one team ahead, and so end the game.
	settled := line.Overtime && !line.SetAside && m.leaders(after).count() == 1
	c.done = b.Correct || settled || len(c.Buzzes) == m.fatalMiss() || !m.race().AnyoneCanBuzz()
	switch {
	case line.Note != "" && (b.Correct || after.eliminated.has(b.Team)):
		return line.Note + "."
	case c.done:
		return ""
	}
	return m.team(b.Team) + " locked out."
}

func (m *match) confer(e game.Event) (game.Response, error) {
	if err := m.inGame(e); err != nil {
		return game.Response{}, err
	}
	b, err := m.now.Confer(e, m.roster, true)
	if err != nil {
		return game.Response{}, err
	}
	b = m.placed(b)
	m.charge(m.now, len(m.now.Buzzes), &b, false)
	return game.Response{Did: b.Describe(m.roster), Next: m.record(b)}, nil
}

func (m *match) lockout(e game.Event) (game.Response, error) {
	r, err := m.now.Lockout(e, m.roster)
	m.now.done = !m.race().AnyoneCanBuzz()
	return r, err
}

func (m *match) endTossup(game.Event) (game.Response, error) {
	m.now.done = true
	return m.now.Kill(), nil
}
