package tossupbonus

import (
	"slices"

	"dais/game"
)

// swing is the most that upholding a protest could move the margin towards
// the team that made it (ACF H.12).
func (m *match) swing(p protest) int {
	c := m.cycle(p.cycle)
	if p.status != game.ProtestOpen || p.cycle > m.standing().last && c.period == overtime {
		return 0
	}
	if p.part > 0 {
		return partSwing(c, p)
	}
	best := m.rules.Tossup.values()[0]
	if m.earnsBonus(c) {
		best += m.rules.Bonus.Parts * m.rules.Bonus.Points
	}
	// A team that had its try gets no other when an opponent's get is struck out.
	i := c.ruledBy(p.ruling)
	if i >= 0 && c.buzzes[i].side != p.side && slices.ContainsFunc(c.buzzes, func(b buzz) bool { return b.side == p.side }) {
		best = 0
	}
	return max(0, best-c.points().lead(p.side))
}

func partSwing(c cycle, p protest) int {
	if c.bonus == nil || p.part > len(c.bonus.parts) {
		return 0
	}
	part := c.bonus.parts[p.part-1]
	switch {
	case c.bonus.byTotal:
		// Which parts were right is unknown, so any may have gone against the team.
		return min(part.value, totalSwing(c, p.side))
	case p.side == c.bonus.side:
		return part.value - part.own + part.rebound
	}
	return part.own
}

func totalSwing(c cycle, s side) (swing int) {
	for _, part := range c.bonus.parts {
		if s == c.bonus.side {
			swing += part.value - part.own
		} else {
			swing += part.own
		}
	}
	return swing
}

// protestViews says of each protest whether it matters: whether the winner
// could change if some of the open ones were upheld, with it among them.
func (m *match) protestViews() []game.ProtestView {
	protests := m.protests.Slice()
	views := make([]game.ProtestView, len(protests))
	for i, p := range protests {
		views[i] = game.ProtestView{Memo: p.memo, Cycle: p.cycle, Status: p.status, Swing: m.swing(p), Team: m.team(p.side), Part: p.part}
	}
	inDoubt := m.inDoubt(protests, views)
	for i := range views {
		views[i].Matters = inDoubt && views[i].Swing > 0
	}
	return views
}

// inDoubt reports whether a team that is not ahead could draw level or better
// by its protests. Then the leader's protests matter too, as they could undo that.
func (m *match) inDoubt(protests []protest, views []game.ProtestView) bool {
	if m.ending.forfeit != [2]bool{} {
		return false
	}
	// One cycle can be turned round only once, however many protests it has.
	type target struct {
		side        side
		cycle, part int
	}
	best := map[target]int{}
	for i, p := range protests {
		t := target{p.side, p.cycle, p.part}
		best[t] = max(best[t], views[i].Swing)
	}
	var reach scores
	standing := m.standing()
	for t, swing := range best {
		if t.part > 0 && best[target{t.side, t.cycle, 0}] > 0 {
			continue
		}
		reach[t.side] += swing
		// After overtime, any swing in regulation unties it and wins outright.
		if swing > 0 && m.playedOvertime() && m.cycle(t.cycle).period != overtime && standing.score.lead(t.side) <= 0 {
			return true
		}
	}
	for s, swing := range reach {
		if lead := standing.score.lead(side(s)); swing > 0 && lead <= 0 && lead+swing >= 0 {
			return true
		}
	}
	return false
}
