package tossupbonus

import "dais/formats/internal/roster"

// tally is the sum of the cycles that count. It is kept as the game goes, so
// that no command has to add up the whole scoresheet.
type tally struct {
	score scores
	// regulation is the score without overtime.
	regulation scores
	players    []record
	// last is the number of the latest cycle that counts.
	last int
}

type record struct{ points, heard int }

// admits reports whether a cycle counts. Overtime stays in the record whatever
// a correction does to the score before it, but counts only while that score
// calls for it. So one correction can set it aside and another bring it back.
func (t tally) admits(c cycle, r overtimeRules) bool {
	if c.period != overtime {
		return true
	}
	unfinishedSet := c.extra > 1 && c.extra <= r.Tossups
	return !r.TiesStand && t.last == c.number-1 && (t.score.lead(0) == 0 || unfinishedSet)
}

// plus adds a cycle if it counts. Only a finished one counts as heard.
func (t tally) plus(c cycle, finished bool, m *match) tally {
	if !t.admits(c, m.rules.Overtime) {
		return t
	}
	players := make([]record, m.roster.Len())
	copy(players, t.players)
	for _, b := range c.scoring().buzzes {
		players[b.player].points += b.points
	}
	for _, p := range c.lineup {
		if finished && p != roster.Nobody {
			players[p].heard++
		}
	}
	t.score, t.players, t.last = t.score.plus(c.points()), players, c.number
	if c.period != overtime {
		t.regulation = t.score
	}
	return t
}

func (t tally) of(p roster.Player) (points, heard int) {
	if p == roster.Nobody || int(p) >= len(t.players) {
		return 0, 0
	}
	return t.players[p].points, t.players[p].heard
}

// recount adds up the past again, after a change to it.
func (m *match) recount() {
	m.tally = tally{}
	for _, c := range m.past.Slice() {
		m.tally = m.tally.plus(c, true, m)
	}
}

// standing is the tally with the cycle in play. A game that was called off
// in mid-cycle counts that cycle as heard.
func (m *match) standing() tally {
	if len(m.now.scoring().buzzes) == 0 {
		return m.tally
	}
	return m.tally.plus(m.now, m.ending.stopped(), m)
}
