package board

import (
	"slices"

	"dais/game"
	"dais/packets"
)

// display is what the audience may see: no answer before its question has
// ended, no secret's terms before they are announced, and no hidden stake.
func (s *show) display() *game.Display {
	d := &game.Display{Package: s.pack.Path}
	// An answer stays up through the break after its round, but not into the next one.
	last := s.past.Top()
	if recent := s.over() || last.round == s.round.index; recent && last.script != nil && !last.aborted && !last.gift && !s.now.begun() {
		d.Answer = last.answerExhibit()
	}
	if s.over() {
		return d
	}
	if d.Round = s.roundName(); s.turn() != nobody {
		d.Turn = s.name(s.turn())
	}
	if !s.round.paused && s.round.Strategy != sequential {
		d.Board = s.displayBoard()
	}
	if s.now.inPlay() {
		d.Question = s.now.exhibit()
	}
	return d
}

func (s *show) displayBoard() (board []game.DisplayTheme) {
	for t, theme := range s.text().Themes {
		row := game.DisplayTheme{Name: theme.Name}
		if s.round.Strategy == removeOtherThemes {
			row.Gone = !slices.ContainsFunc(s.round.standing, func(c cell) bool { return c.theme == t })
			board = append(board, row)
			continue
		}
		for c, clue := range theme.Clues {
			if row.Prices = append(row.Prices, clue.Price); !slices.Contains(s.round.open, cell{t, c}) {
				row.Prices[c] = packets.EmptyPrice
			}
		}
		row.Gone = !slices.ContainsFunc(s.round.open, func(c cell) bool { return c.theme == t })
		board = append(board, row)
	}
	return board
}

func (q *question) exhibit() *game.Exhibit {
	e := &game.Exhibit{Cycle: q.number, Theme: q.theme, Price: q.price, Kind: kindNames[q.kind], Open: q.awaits == buzzing && q.open, Items: exhibitItems(q.shown)}
	switch {
	case q.stakes != nil, q.awaits == pricing, q.awaits == giving:
		e.Price = 0
	case q.awaits == bidding:
		e.Price = max(q.price, q.auction.high)
	}
	for _, o := range q.answering.Options {
		if items := exhibitItems([]packets.Item{o.Item}); q.asked && items != nil {
			items[0].Label = o.Label
			e.Options = append(e.Options, items[0])
		}
	}
	return e
}

func (q *question) answerExhibit() *game.Exhibit {
	items := exhibitItems(q.answerContent())
	if right := q.rightAnswer(); items == nil && right != "" && q.options.ShowRight {
		items = []game.ExhibitItem{{Lines: []string{right}}}
	}
	if items == nil {
		return nil
	}
	return &game.Exhibit{Cycle: q.number, Theme: q.theme, Items: items}
}

// exhibitItems leaves out what the host only says.
func exhibitItems(items []packets.Item) (shown []game.ExhibitItem) {
	for _, i := range items {
		if i.Placement != packets.ByHost {
			shown = append(shown, game.ExhibitItem{Kind: i.Kind, Lines: i.Lines, Seconds: i.Duration.Seconds(), WithNext: i.WithNext, Media: i.Media})
		}
	}
	return shown
}
