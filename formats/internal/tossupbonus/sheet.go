package tossupbonus

import (
	"slices"

	"dais/game"
)

// Sheet implements game.GameManager.
func (m match) Sheet() game.Sheet {
	sheet := game.Sheet{Protests: m.protestViews(), Packets: m.shelf, Scoring: m.rules.scoring()}
	for s, forfeited := range m.ending.forfeit {
		if forfeited {
			sheet.Forfeits = append(sheet.Forfeits, s)
		}
	}
	cycles := m.past.Slice()
	if len(m.now.scoring().buzzes) > 0 {
		cycles = append(cycles, m.now)
	}
	counted := m.standing().last
	var total scores
	for _, c := range cycles {
		line := m.line(c.scoring())
		if line.SetAside = c.number > counted; !line.SetAside {
			total = total.plus(c.points())
		}
		line.Totals = []int{total[0], total[1]}
		sheet.Lines = append(sheet.Lines, line)
	}
	return sheet
}

func (m *match) line(c cycle) game.Line {
	points := c.bonusPoints()
	line := game.Line{
		Cycle: c.number, Period: c.period, Overtime: c.period == overtime, Tossup: c.tossup.read(), Seated: m.roster.Names(c.lineup),
		Finished: c.number < m.now.number || m.ending.stopped(), BonusPoints: points[:],
	}
	for _, b := range c.buzzes {
		line.Buzzes = append(line.Buzzes, game.BuzzLine{
			Team: int(b.side), Player: m.roster.Name(b.player), Points: b.points, Correct: b.correct, Word: b.word,
		})
	}
	// A bonus that is owed behind another has no question yet.
	if b := c.bonus; b != nil && !b.question.IsZero() {
		line.Bonus, line.BonusTeam, line.Parts, line.ByTotal = b.read(), int(b.side), partLines(b.parts), b.byTotal
		if b.original != nil {
			line.BonusTeam, line.Parts, line.ByTotal = int(b.first().side), b.clampedParts(), true
			line.Bonus.ThrownOut = b.replaced()
		}
	}
	return line
}

func (s slot) read() game.Read { return game.Read{Question: s.question, ThrownOut: s.thrownOut} }

func partLines(parts []part) []game.Part {
	lines := make([]game.Part, len(parts))
	for i, p := range parts {
		lines[i] = game.Part{Value: p.value, Ruled: p.ruled, Award: game.Award{Own: p.own, Rebound: p.rebound}}
	}
	return lines
}

// first returns the bonus that the cycle began with.
func (b *bonus) first() *bonus {
	if b.original == nil {
		return b
	}
	return b.original.first()
}

// replaced lists the bonuses that this one stands in for.
func (b *bonus) replaced() []game.Question {
	if b.original == nil {
		return b.thrownOut
	}
	return slices.Concat(b.original.replaced(), []game.Question{b.original.question}, b.thrownOut)
}

// clampedParts is the first bonus's parts, with what its replacements gained put into those that were not won.
func (b *bonus) clampedParts() []game.Part {
	first := b.first()
	parts, points, had := partLines(first.parts), b.points(), first.points()
	own, rebound := points[first.side]-had[first.side], points[first.side.other()]-had[first.side.other()]
	for i := range parts {
		p := &parts[i]
		more := min(own, p.Value-p.Own-p.Rebound)
		p.Own, own = p.Own+more, own-more
		more = min(rebound, p.Value-p.Own-p.Rebound)
		p.Rebound, rebound = p.Rebound+more, rebound-more
	}
	return parts
}

func (r Rules) scoring() *game.Scoring {
	values := r.Tossup.values()
	if r.Tossup.Neg != 0 {
		values = append(values, r.Tossup.Neg)
	}
	return &game.Scoring{
		Values: values, Marks: r.Tossup.marks(), Seats: r.Seats, Cycles: r.Cycles, Timed: r.Clock.HalfMinutes > 0,
		OvertimeTossups: r.Overtime.Tossups, OvertimeBonuses: r.Overtime.Bonuses,
		BonusParts: r.Bonus.Parts, PartPoints: r.Bonus.Points, Bouncebacks: r.Bonus.Bouncebacks,
	}
}
