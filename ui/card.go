package ui

import (
	"fmt"
	"slices"

	tea "github.com/charmbracelet/bubbletea"

	"dais/game"
	"dais/ui/internal/widget"
)

func (m *match) hasCard() bool { return len(m.v.Card.Fields) > 0 }

// newCard asks for the numbers that a view awaits.
func newCard(v game.View, done func(game.Command) bool) *widget.Card {
	card := &widget.Card{Heading: v.Stage, Card: v.Card, Done: func(scores []int) bool {
		if c := v.Card.For.Command; c.Verb != "" {
			c.Points = scores[0]
			return done(c)
		}
		return done(game.Command{Verb: game.Score, Scores: scores})
	}}
	for _, t := range v.Teams {
		card.Names = append(card.Names, t.Name)
	}
	if v.Card.For.Label != "" {
		card.Heading, card.Names = fmt.Sprintf("%s · question %d", v.Stage, v.Cycle), []string{v.Card.For.Label}
	}
	return card.Fill(nil)
}

// openCard returns the card that the game waits for. The last one is kept, so
// that undoing its scores brings them back to be corrected.
func (m *match) openCard() *widget.Card {
	fresh := newCard(m.v, m.do)
	if c := m.card; c == nil || c.Heading != fresh.Heading || !slices.Equal(c.Fields, fresh.Fields) || !slices.Equal(c.Names, fresh.Names) {
		m.card = fresh
	}
	return m.card
}

func (m *match) cardKey(k tea.KeyMsg) (taken bool) {
	if !m.hasCard() {
		return false
	}
	note := m.note
	m.note = styled{}
	if taken, _ = m.openCard().Take(k); !taken {
		m.note = note
	}
	return taken
}

func (m *match) cardPane(at rect) []string {
	card := m.openCard()
	rows := card.View(at.width, at.height)
	for y := range rows {
		m.targets = append(m.targets, target{at.x, at.y + y, at.width, func() { card.Click(y) }})
	}
	return rows
}
