package tossupbonus

import (
	"cmp"
	"fmt"
	"time"

	"dais/formats/internal/roster"
	"dais/game"
)

// View implements game.GameManager.
func (m match) View() game.View {
	c, standing := m.focus(), m.standing()
	v := game.View{Phase: m.phase(), Stage: m.stage(), Cue: m.cue(c), Verbs: m.verbs()}
	if v.Phase == game.PhaseOver {
		c = m.cycle(max(standing.last, 1))
		if s, ok := m.winner(); ok {
			v.Winner = m.team(s)
		}
		v.Provisional = m.provisional()
	} else {
		v.MakingUp, v.MaySubstitute = c.number != m.now.number || c.remakes > 0, m.substitutionsOpen()
	}
	v.Cycle, v.Tossup = c.number, c.tossup.question
	v.Period, v.Countdown = m.period(v.Phase, c), m.countdown(v.Phase, c)
	v.Teams = m.roster.Standings(m.now.lineup, standing.of)
	for s := range v.Teams {
		v.Teams[s].Score, v.Teams[s].Timeouts = standing.score[s], max(0, m.rules.Timeouts.PerTeam-m.timeouts[s])
	}
	v.Seats = m.seats(v.Phase, standing)
	heldTossups, heldBonuses := m.held(c)
	switch v.Phase {
	case game.PhaseBuzzed:
		v.Floor, v.Word = c.lineup.SeatOf(c.floor.player), c.floor.word
		fallthrough
	case game.PhaseTossup:
		v.Reading = m.readTossup(c.tossup.question)
		v.Reading.NextExtra = m.tossups.NextExtra(append(heldTossups, v.Tossup))
	case game.PhaseBonus:
		v.Bonus, v.Reading = c.bonus.question, m.readBonus(c)
		v.Reading.NextExtra = m.bonuses.NextExtra(append(heldBonuses, v.Bonus))
	default:
	}
	v.Caution, v.Previous, v.LastBuzz = m.caution(v.Phase, c), m.previousAnswer(), m.lastBuzz()
	return v
}

func (m *match) seats(phase game.Phase, standing tally) []game.SeatView {
	c := m.focus()
	seats := make([]game.SeatView, len(c.lineup))
	for i, p := range c.lineup {
		seat := game.Seat(i + 1)
		team, _ := m.roster.Chair(seat)
		points, _ := standing.of(p)
		seats[i] = game.SeatView{Seat: seat, Team: team, Name: m.roster.Name(p), Points: points}
		seats[i].Locked = c.locked.has(seat) && c.bonus == nil && phase != game.PhaseOver
		if next := m.lineup.At(seat); next != p && c.number == m.now.number {
			if seats[i].Next = m.roster.Name(next); next == roster.Nobody {
				seats[i].Next = game.EmptySeat
			}
		}
	}
	return seats
}

func (m *match) stage() string {
	c := m.focus()
	switch phase := m.phase(); {
	case phase == game.PhaseOver && m.provisional():
		return "Provisional"
	case phase == game.PhaseOver:
		return "Final"
	case phase == game.PhaseBreak && m.timeout != nil:
		return "Timeout for " + m.team(*m.timeout)
	case phase == game.PhaseBreak && m.pause == halftime:
		return "Halftime"
	case phase == game.PhaseBreak:
		return "Tied: overtime is next"
	case m.makingUp():
		return fmt.Sprintf("Make-up for cycle %d", c.number)
	case c.extra > m.rules.Overtime.Tossups:
		return "Sudden death"
	case c.period == overtime:
		return fmt.Sprintf("Overtime %d of %d", c.extra, m.rules.Overtime.Tossups)
	case m.rules.Clock.HalfMinutes > 0:
		return fmt.Sprintf("Half %d · Cycle %d", c.period, c.number)
	}
	return fmt.Sprintf("Cycle %d of %d", c.number, m.rules.Cycles)
}

func (m *match) cue(c cycle) string {
	switch m.phase() {
	case game.PhaseOver:
		return m.result()
	case game.PhaseBreak:
		if m.substitutionsOpen() {
			return m.stage() + " · teams may substitute"
		}
		return m.stage()
	case game.PhaseBonus:
		part, rebound := c.bonus.turn(m.rules.Bonus)
		if rebound {
			return fmt.Sprintf("Rebound to %s · part %d of %d", m.team(c.bonus.side.other()), part+1, len(c.bonus.parts))
		}
		return fmt.Sprintf("Bonus for %s · part %d of %d", m.team(c.bonus.side), part+1, len(c.bonus.parts))
	default:
	}
	for s := range side(2) {
		if c.sideLocked(s) {
			return "Open to " + m.team(s.other()) + " only"
		}
	}
	return "Buzzers open"
}

func (m *match) caution(phase game.Phase, c cycle) string {
	if phase == game.PhaseBonus && c.bonus.under(m.rules.Bonus).Bouncebacks {
		if _, rebound := c.bonus.turn(m.rules.Bonus); !rebound {
			return "Do not reveal the answer: a miss goes to " + m.team(c.bonus.side.other())
		}
	}
	switch {
	case phase == game.PhaseBonus && c.bonus.original != nil:
		least, most := c.bonus.limits()
		return fmt.Sprintf("A replacement bonus: however it goes, it scores from %d to %d", least, most)
	case c.fallback != nil && phase != game.PhaseOver:
		return "If this tossup is missed, the cycle's old scores stand"
	}
	if m.timeUp && phase != game.PhaseOver {
		return "Time is up: this is the period's last cycle"
	}
	return ""
}

func (m *match) period(phase game.Phase, c cycle) game.Period {
	clock := m.rules.Clock
	p := game.Period{Number: m.now.period, TimeUp: m.timeUp, Untouched: !m.now.touched()}
	if p.Length = time.Duration(clock.HalfMinutes) * time.Minute; p.Number == overtime {
		p.Length = time.Duration(clock.OvertimeMinutes) * time.Minute
	}
	replaced := c.bonus == nil && c.tossup.thrownOut != nil || c.bonus != nil && c.bonus.thrownOut != nil
	p.ClockHeld = phase == game.PhaseOver || m.pause != noPause || m.makingUp() ||
		m.timeout != nil && clock.StopsForTimeouts || replaced && clock.StopsForReplacements
	return p
}

func (m *match) countdown(phase game.Phase, c cycle) game.Countdown {
	limit := func(label string, seconds int, afterReading bool) game.Countdown {
		return game.Countdown{Label: label, Length: time.Duration(seconds) * time.Second, AfterReading: afterReading}
	}
	seconds := m.rules.Seconds
	switch {
	case phase == game.PhaseBreak && m.timeout != nil:
		return limit("timeout", m.rules.Timeouts.Seconds, false)
	case phase == game.PhaseBuzzed:
		return limit("to answer", seconds.Answer, false)
	case phase == game.PhaseTossup:
		// A miss after the end gives the other team a fresh count.
		n := len(c.buzzes)
		ended := n > 0 && c.buzzes[n-1].tossup == c.tossup.question && m.afterReading(c.buzzes[n-1])
		return limit("to buzz", seconds.Buzz, !ended)
	case phase == game.PhaseBonus:
		if _, rebound := c.bonus.turn(m.rules.Bonus); rebound {
			return limit("to answer", seconds.Rebound, false)
		}
		return limit("to answer", seconds.BonusPart, true)
	}
	return game.Countdown{}
}

// Offers implements game.GameManager.
func (m match) Offers(word game.Word) []game.Offer {
	c := m.focus()
	offer := func(role game.Role, label string, verb game.Verb) game.Offer {
		return game.Offer{Role: role, Label: label, Command: game.Command{Verb: verb}}
	}
	switch m.phase() {
	case game.PhaseTossup:
		return []game.Offer{offer(game.RoleAdvance, "dead", game.EndTossup)}
	case game.PhaseBreak:
		return []game.Offer{offer(game.RoleAdvance, "go on", game.Proceed)}
	case game.PhaseBonus:
		i, _ := c.bonus.turn(m.rules.Bonus)
		left := c.bonus.parts[i].value - c.bonus.parts[i].own
		return []game.Offer{offer(game.RoleRight, signed(left), game.Right), offer(game.RoleWrong, "0", game.Wrong)}
	case game.PhaseBuzzed:
		return append(m.rulings(c, word), offer(game.RoleClear, "clear", game.Reset))
	default:
		return nil
	}
}

func (m *match) rulings(c cycle, word game.Word) (offers []game.Offer) {
	add := func(role game.Role, scores int, verb game.Verb, points int) {
		offers = append(offers, game.Offer{Role: role, Label: signed(scores), Command: game.Command{Verb: verb, Points: points, Word: word}})
	}
	b, rules := *c.floor, m.rules.Tossup
	b.word = cmp.Or(word, b.word)
	value, _ := m.value(b)
	add(game.RoleRight, value, game.Right, 0)
	if rules.Power > 0 {
		add(game.RolePower, rules.Power, game.Right, rules.Power)
	}
	if rules.Superpower > 0 {
		add(game.RoleSuperpower, rules.Superpower, game.Right, rules.Superpower)
	}
	penalty, _ := m.penalty(c, c.buzzes, b)
	add(game.RoleNeg, penalty, game.Neg, 0)
	add(game.RoleWrong, 0, game.Wrong, 0)
	return offers
}
