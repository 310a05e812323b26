package stats

import (
	"cmp"
	"maps"
	"slices"

	"dais/game/results/internal/match"
)

// category is how the questions of one subject went, in every room that heard them.
type category struct {
	tally
	name string
}

// categoriesOf returns nothing if no game's questions are tagged.
func categoriesOf(matches []match.Match) []*category {
	bySubject, byTag := map[string]*category{}, map[string]*category{}
	of := func(q match.Question) *category {
		if byTag[q.Category] == nil {
			subject := match.SubjectOf(q.Category)
			bySubject[subject] = cmp.Or(bySubject[subject], &category{name: subject})
			byTag[q.Category] = bySubject[subject]
		}
		return byTag[q.Category]
	}
	for _, m := range matches {
		if m.Forfeited() {
			continue
		}
		for _, c := range m.Cycles {
			tossup := of(c.Tossup)
			tossup.heard++
			for _, b := range c.Buzzes {
				tossup.buzzes.Add(b.Points, 1)
			}
			if bonus := of(c.Bonus); c.HasBonus() {
				bonus.bonuses, bonus.bonusPoints = bonus.bonuses+1, bonus.bonusPoints+c.BonusPoints().Own
			}
		}
	}
	delete(bySubject, "")
	return slices.SortedFunc(maps.Values(bySubject), func(a, b *category) int { return cmp.Compare(a.name, b.name) })
}
