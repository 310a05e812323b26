package tossupsonly

import (
	"fmt"
	"slices"

	"dais/game"
)

// card asks for the team question's points. A team that is out can score none.
func (m *match) card() game.Card {
	card := game.Card{Fields: make([]game.CardField, m.roster.Teams())}
	for t := range card.Fields {
		if card.Fields[t].Step = 1; !(m.forfeited | m.tally.exited | m.tally.eliminated).has(t) {
			card.Fields[t].Most = m.closing.teamQuestion
		}
	}
	return card
}

// scoreTeamQuestion plays SCORE.
func (m *match) scoreTeamQuestion(e game.Event) (game.Response, error) {
	if m.closing == nil || e.At.Period != m.closing.number {
		return game.Response{}, fmt.Errorf("%s is not being scored by then", e.At.Title)
	}
	earned, err := m.roster.Earned(e)
	if err != nil {
		return game.Response{}, err
	}
	totals := slices.Clone(m.tally.score)
	for t, field := range m.card().Fields {
		switch totals[t] += earned[t]; {
		case earned[t] != 0 && field.Most == 0:
			return game.Response{}, game.Binding{Reason: fmt.Errorf("%s left the game, and cannot score: write 0 for them", m.team(t))}
		case earned[t] < 0 || earned[t] > field.Most:
			return game.Response{}, fmt.Errorf("%s cannot score %d: this team question scores from 0 to %d", m.team(t), earned[t], field.Most)
		}
	}
	title := fmt.Sprint("Team question ", m.closing.number)
	m.lines = m.lines.Push(game.Line{
		Title: title, Period: m.closing.number, Finished: true, Seated: m.roster.Names(m.now.Lineup),
		BonusPoints: make([]int, len(totals)), OtherPoints: earned, Totals: totals,
	})
	m.tally.score, m.closing = totals, nil
	return game.Response{Did: title + ": " + m.roster.Gains(earned)}, nil
}
