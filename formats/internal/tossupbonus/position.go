package tossupbonus

import (
	"fmt"
	"slices"

	"dais/game"
)

// value returns what a right answer at the buzz's word scores, and whether the
// word and the packet settle that. If they do not, it is the plain value.
func (m *match) value(b buzz) (points int, known bool) {
	rules := m.rules.Tossup
	index, marked := b.word.Index()
	tossup, loaded := m.shelf.Tossup(b.tossup)
	if !marked || !loaded {
		return rules.Points, b.word == game.End
	}
	for _, tier := range rules.tiers() {
		for _, mark := range tier.marks {
			before, found := tossup.Question.WordsBefore(mark, rules.marks())
			if known = known || found; found && index < before {
				return tier.points, true
			}
		}
	}
	return rules.Points, known
}

// afterReading reports whether a buzz came after the last word.
func (m *match) afterReading(b buzz) bool {
	index, marked := b.word.Index()
	if tossup, loaded := m.shelf.Tossup(b.tossup); marked && loaded {
		return index >= tossup.Question.WordCount(m.rules.Tossup.marks())
	}
	return b.word == game.End
}

// penalty returns what a wrong buzz costs after the earlier ones, or why it is
// free. Only the first miss, and only during the reading, is a neg (ACF DY).
func (m *match) penalty(c cycle, earlier []buzz, b buzz) (points int, free string) {
	switch rules := m.rules.Tossup; {
	case rules.Neg == 0:
		return 0, "this format has none"
	case c.solo:
		return 0, "only one team heard this make-up tossup"
	case len(earlier) > 0 && !rules.SecondNeg:
		return 0, "only the first miss costs one"
	case m.afterReading(b):
		return 0, "the question had ended"
	default:
		return rules.Neg, ""
	}
}

// lastBuzzCycle numbers the cycle whose latest ruled buzz can be marked: the
// one in play or the one before. It is 0 if there is none.
func (m *match) lastBuzzCycle() int {
	if n := m.lastRuled; n > 0 && (n >= m.now.number-1 || n == m.focus().number) && len(m.cycle(n).buzzes) > 0 {
		return n
	}
	return 0
}

func (m *match) resolveMark(e *game.Event, c cycle) {
	if c.floor != nil {
		e.Cycle, e.Ruling = c.number, c.floor.event
		return
	}
	c = m.cycle(m.lastBuzzCycle())
	e.Cycle, e.Ruling = c.number, c.buzzes[len(c.buzzes)-1].ruling
}

// mark records a buzz's position. It leaves the ruling as it is, and offers
// the correction if the two disagree.
func (m *match) mark(e game.Event) (game.Response, error) {
	gone := fmt.Errorf("its buzz is gone, and %w", game.ErrMoot)
	if e.Cycle < 1 || e.Cycle > m.now.number {
		return game.Response{}, gone
	}
	c := m.cycle(e.Cycle)
	var b *buzz
	i := c.ruledBy(e.Ruling)
	switch {
	case c.floor != nil && e.Ruling.Covers(c.floor.event):
		c.floor = new(*c.floor)
		b = c.floor
	case i >= 0:
		c.buzzes = slices.Clone(c.buzzes)
		b = &c.buzzes[i]
	default:
		return game.Response{}, gone
	}
	b.word = e.Word
	r := game.Response{Did: fmt.Sprintf("%s's buzz is marked %s", m.roster.Name(b.player), m.wordName(*b))}
	if b != c.floor && !b.overturned {
		if r.Fix = m.rescore(c, i); r.Fix.Label != "" {
			r.Warnings = []string{fmt.Sprintf("That word makes it %s, not %s.", r.Fix.Label, signed(b.points))}
		}
	}
	if c.number == m.now.number {
		m.now = c
	} else {
		m.past = m.past.Set(c.number-1, c)
	}
	return r, nil
}

func (m *match) wordName(b buzz) string {
	index, _ := b.word.Index()
	if m.afterReading(b) {
		return "after the end"
	}
	tossup, _ := m.shelf.Tossup(b.tossup)
	for _, w := range tossup.Question.Words(m.rules.Tossup.marks()) {
		if w.Index == index {
			return fmt.Sprintf("at “%s”", w.Text)
		}
	}
	return fmt.Sprintf("at word %d", index)
}

// rescore returns the AMEND that makes a ruling agree with its word, if it does not.
func (m *match) rescore(c cycle, i int) game.Offer {
	b := c.buzzes[i]
	fix := game.Command{Verb: game.Neg, Word: b.word}
	due, _ := m.penalty(c, c.buzzes[:i], b)
	switch value, known := m.value(b); {
	case b.correct && !known, b.conferred && !m.rules.Confer.Neg:
		return game.Offer{}
	case b.correct:
		due, fix.Verb = value, game.Right
	case b.conferred:
		fix.Verb, fix.Pos = game.Confer, c.lineup.SeatOf(b.player).Pos()
	case due == 0:
		fix.Verb = game.Wrong
	}
	if due == b.points {
		return game.Offer{}
	}
	return game.Offer{Label: signed(due), Command: game.Command{Verb: game.Amend, Target: b.ruling, With: []game.Command{fix}}}
}
