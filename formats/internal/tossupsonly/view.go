package tossupsonly

import (
	"cmp"
	"fmt"

	"dais/formats/internal/tossup"
	"dais/game"
)

// View implements game.GameManager.
func (m match) View() game.View {
	c, standing := m.now, m.standing()
	v := game.View{Phase: m.phase(), Stage: m.stage(), Cue: m.cue(), Verbs: m.verbs(), LastBuzz: m.lastBuzz()}
	v.Period = game.Period{Number: c.period.number, TimeUp: m.timeUp, Untouched: !c.Touched(), ClockHeld: m.paused || v.Phase == game.PhaseOver}
	v.Teams, v.MaySubstitute = m.roster.Standings(c.Lineup, standing.players), m.substitutionsOpen()
	out := m.forfeited | standing.exited | standing.eliminated
	if c.period.tiebreak() && m.counts() && m.closing == nil {
		out &^= m.playing()
	}
	for t := range v.Teams {
		v.Teams[t].Score, v.Teams[t].Out = standing.score[t], out.has(t)
	}
	v.Seats = m.race().Seats(m.roster, m.lineup, v.Phase != game.PhaseOver && m.closing == nil, standing.players)
	if text, ok := m.shelf.Tossup(m.past.Top().Tossup.Question); ok {
		v.Previous = text.Answer
	}
	switch v.Phase {
	case game.PhaseOver:
		c, v.Provisional, v.MaySubstitute = m.cycle(max(standing.last, 1)), m.provisional(), false
		if winners := m.winners(); len(winners) == 1 {
			v.Winner = m.team(winners[0])
		}
	case game.PhaseScore:
		v.Card = m.card()
	case game.PhaseTossup, game.PhaseBuzzed:
		m.showTossup(&v)
	default:
	}
	v.Cycle, v.Tossup = c.number, c.Tossup.Question
	return v
}

func (m *match) showTossup(v *game.View) {
	c := m.now
	v.Reading = m.read(c, c.Tossup.Question)
	v.Reading.NextExtra = m.tossups.NextExtra([]game.Question{c.Tossup.Question})
	v.Countdown = c.Countdown(m.rules.Seconds.Buzz, m.rules.Seconds.Answer, c.period.scale, m.shelf)
	if c.Floor != nil {
		v.Floor, v.Word = c.Lineup.SeatOf(c.Floor.Player), c.Floor.Word
	}
	if m.timeUp {
		v.Caution = "This is the period's last tossup"
	}
}

func (m *match) stage() string {
	c := m.now
	switch phase := m.phase(); {
	case phase == game.PhaseOver && m.provisional():
		return "Provisional"
	case phase == game.PhaseOver:
		return "Final"
	case phase == game.PhaseScore:
		return fmt.Sprint("Team question ", m.closing.number)
	case phase == game.PhaseBreak && c.period.tiebreak():
		return "Tied: sudden death is next"
	case phase == game.PhaseBreak:
		return fmt.Sprintf("Period %d is next", c.period.number)
	case c.period.tiebreak():
		return "Sudden death"
	case len(m.periods) > 2:
		return fmt.Sprintf("Period %d · %d of %d", c.period.number, c.nth, c.period.tossups)
	}
	return fmt.Sprintf("Tossup %d of %d", c.nth, c.period.tossups)
}

func (m *match) cue() string {
	switch phase, misses := m.phase(), len(m.now.Buzzes); {
	case phase == game.PhaseOver:
		return m.result()
	case phase == game.PhaseScore:
		return fmt.Sprintf("Enter each team's points, from 0 to %d", m.closing.teamQuestion)
	case phase == game.PhaseBreak && m.substitutionsOpen():
		return m.stage() + " · teams may substitute"
	case phase == game.PhaseBreak:
		return m.stage()
	case m.now.period.tiebreak():
		return "Open to " + m.list(m.playing())
	case misses > 0 && m.fatalMiss() > 0:
		return fmt.Sprintf("Buzzers open · %d of %d misses", misses, m.fatalMiss())
	}
	return "Buzzers open"
}

// Offers implements game.GameManager.
func (m match) Offers(word game.Word) []game.Offer {
	switch phase := m.phase(); phase {
	case game.PhaseTossup, game.PhaseBreak:
		return tossup.Advance(phase)
	case game.PhaseBuzzed:
	default:
		return nil
	}
	c, b := m.now, *m.now.Floor
	b.Word = cmp.Or(word, b.Word)
	b = m.placed(b)
	value, _ := c.period.scale.Value(b, m.shelf)
	cost := func(late bool) string {
		m.charge(c, len(c.Buzzes), &b, late)
		return game.Signed(b.Points)
	}
	return c.period.scale.Offers(word, value, cost(false), cost(true))
}
