package tossupsonly

import (
	"cmp"
	"fmt"
	"slices"

	"dais/formats/internal/docket"
	"dais/game"
)

// rulings lists what can be protested in a cycle.
func (m *match) rulings(number int) (rulings []docket.Ruling) {
	if number < 1 || number > m.now.number {
		return nil
	}
	c, standing := m.cycle(number), m.standing()
	for i, b := range c.Buzzes {
		r := docket.Ruling{
			Event: b.Ruling, Team: b.Team, Against: b.Team, Right: b.Correct, Word: b.Word, Reading: m.read(c, b.Question),
			Subject: fmt.Sprintf("%s in cycle %d", b.Describe(m.roster), number), Change: m.reversal(c, i, standing),
			Reverse: game.Command{Verb: game.Right, Word: b.Word}, Void: game.Command{Verb: game.Reset},
		}
		if b.Correct {
			r.Against, r.Reverse.Verb = docket.Rival(b.Team, standing.score), game.Neg
		}
		if !b.Conferred {
			rulings = append(rulings, r)
		}
	}
	return rulings
}

// reversal is the most that reversing a cycle's buzz could move each score.
// The buzzes after it would fall away, and an exit's bonus may come or go.
func (m *match) reversal(c cycle, i int, standing tally) []int {
	change := make([]int, len(standing.score))
	for _, b := range c.Buzzes[i:] {
		change[b.Team] -= b.Points
	}
	exit := m.rules.Exit
	bonus := slices.Max(append(slices.Clip(exit.Bonus), exit.LaterBonus))
	if get, ok := c.Get(); ok && standing.exited.has(get.Team) {
		change[get.Team] -= bonus
	}
	// Where a tiebreak scores nothing, one point stands for the game itself.
	b, best := c.Buzzes[i], max(c.period.scale.Values()[0], 1)
	if b.Correct {
		change[b.Team] = min(change[b.Team]+c.period.neg, -1)
		return change
	}
	if change[b.Team] += best; exit.At > 0 && standing.score[b.Team]+change[b.Team] >= exit.At {
		change[b.Team] += bonus
	}
	return change
}

// Rulings implements game.GameManager.
func (m match) Rulings(number int) []game.Offer {
	return docket.Offers(number, m.rulings(number), m.roster)
}

func (m *match) resolveProtest(e *game.Event) error {
	number := cmp.Or(e.Cycle, m.lastRuled, m.now.number)
	return docket.Aim(e, number, m.rulings(number), m.roster)
}

func (m *match) protest(e game.Event) (game.Response, error) {
	return m.protests.Lodge(e, m.rulings, m.roster)
}

func (m *match) settle(e game.Event) (game.Response, error) { return m.protests.Settle(e) }

// provisional reports whether a protest keeps the result from being final.
func (m *match) provisional() bool {
	return m.protests.Live(m.rulings, m.standing().score, m.roster) > 0
}
