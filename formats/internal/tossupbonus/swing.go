package tossupbonus

import (
	"fmt"
	"slices"

	"dais/formats/internal/docket"
	"dais/game"
)

// swing is the most that upholding a protest could move the margin towards
// the team that made it (ACF H.12). It holds for any ground, since which ruling
// was marked in haste does not bind the director.
func (m *match) swing(p protest) int {
	c := m.cycle(p.cycle).scoring()
	if p.status != game.ProtestOpen || c.overtime() && p.cycle > m.standing().last {
		return 0
	}
	if p.interlude != "" {
		return docket.Find(m.interlude.rulings(), p.interlude).Swing()
	}
	if p.part > 0 {
		return partSwing(c, p)
	}
	// Where a tiebreaker scores nothing, the least swing stands for the game itself.
	if c.period.Scale.Points == 0 {
		return 1
	}
	best := c.period.Scale.Values()[0]
	if c.period.Bonuses {
		best += m.rules.Bonus.Parts * m.rules.Bonus.Points
	}
	return max(0, best-c.points().lead(p.side))
}

func partSwing(c cycle, p protest) (swing int) {
	b := c.bonus
	if b != nil && b.original != nil && b.Question != p.bonus {
		b = b.original
	}
	if b == nil || b.Question != p.bonus || p.part > len(b.parts) {
		return 0
	}
	parts := b.parts[p.part-1 : p.part]
	if b.byTotal {
		parts = b.parts
	}
	for _, part := range parts {
		switch {
		case p.side == b.side:
			swing = max(swing, part.value-part.own+part.rebound)
		case p.likely == game.Rejected:
			swing = max(swing, part.value-part.rebound)
		default:
			swing = max(swing, part.own)
		}
	}
	return swing
}

// protestViews says of each protest whether it matters: whether the winner
// could change if some of the open ones were upheld, with it among them. Once
// the trailing team's can do that the leader's matter too, as they could undo it.
func (m *match) protestViews() []game.ProtestView {
	protests := m.protests.Slice()
	views, claims := make([]game.ProtestView, len(protests)), make([]claim, len(protests))
	for i, p := range protests {
		views[i] = m.protestView(p)
		claims[i] = claim{p, views[i].Swing}
	}
	inDoubt := m.couldOverturn(claims)
	for i := range views {
		views[i].Matters, views[i].Alone = inDoubt && views[i].Swing > 0, inDoubt && m.couldOverturn(claims[i:i+1])
		views[i].Leading = m.standing().score.lead(protests[i].side) > 0
	}
	return views
}

// claim is a protest with its swing.
type claim struct {
	protest
	swing int
}

// couldOverturn reports whether a team that is not ahead could draw level or
// better by its claims.
func (m *match) couldOverturn(claims []claim) bool {
	if m.ending.forfeit != [2]bool{} {
		return false
	}
	score := m.standing().score
	for s := range 2 {
		mine := slices.DeleteFunc(slices.Clone(claims), func(c claim) bool { return c.side != s || c.swing == 0 })
		if len(mine) == 0 || score.lead(s) > 0 {
			continue
		}
		// After overtime, any swing in regulation unties it and wins outright.
		unties := m.playedOvertime() && slices.ContainsFunc(mine, func(c claim) bool { return !m.cycle(c.cycle).overtime() })
		if unties || score.lead(s)+reach(mine) >= 0 {
			return true
		}
	}
	return false
}

// reach is the most that one team's claims can swing together. A ruling can be
// overturned only once, and erasing a cycle takes its bonus along.
func reach(claims []claim) (total int) {
	best := map[int]map[int]int{}
	for _, c := range claims {
		if c.interlude != "" {
			total += c.swing
			continue
		}
		if best[c.cycle] == nil {
			best[c.cycle] = map[int]int{}
		}
		best[c.cycle][c.part] = max(best[c.cycle][c.part], c.swing)
	}
	for _, byPart := range best {
		parts := -byPart[0]
		for _, swing := range byPart {
			parts += swing
		}
		total += max(byPart[0], parts)
	}
	return total
}

func (m *match) liveProtests() (n int) {
	for _, v := range m.protestViews() {
		if v.Matters {
			n++
		}
	}
	return n
}

// provisional reports whether a protest keeps the result from being final.
func (m *match) provisional() bool { return m.liveProtests() > 0 }

// protestNews is what a break has to say about protests, after a sentence.
func (m *match) protestNews() string {
	if n := m.liveProtests(); n > 0 {
		return fmt.Sprintf(" Protests that could change who leads: %d.", n)
	}
	return ""
}
