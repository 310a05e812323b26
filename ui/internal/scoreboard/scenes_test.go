package scoreboard

import (
	"slices"
	"strings"

	"dais/game"
	"dais/packets"
)

const longTheme = "Достопримечательности Санкт-Петербурга и окрестностей"

// showScene is a game of that many individuals, with a display.
func showScene(players int, phase game.Phase, d game.Display) game.Message {
	names := slices.Concat([]string{"Ада", "Константин Константинопольский"}, hardNames[2:], shortNames[2:])
	m := scene(names, 1, 0, []int{4200, -1800, 900, 0, 12500, 300, -100, 700, 100, 2600, -10400, 0}[:players]...)
	m.Display, m.Phase, m.Format, m.Stage, m.Clock = &d, phase, "SIGame", "1-й раунд", nil
	return m
}

func boardOf(themes, columns int) (board []game.DisplayTheme) {
	for t := range themes {
		row := game.DisplayTheme{Name: []string{"Birds", longTheme, "Кино"}[t%3], Gone: columns == 0 && t == 2}
		for c := range columns {
			if row.Prices = append(row.Prices, 100*(c+1)); (t+2*c)%7 == 3 {
				row.Prices[c] = packets.EmptyPrice
			}
		}
		board = append(board, row)
	}
	return board
}

// exhibit has a cycle of its own for each length of text.
func exhibit(sentences int, options ...string) *game.Exhibit {
	text := strings.Repeat("Эта птица охотится ночью и поворачивает голову почти кругом. ", sentences)
	e := &game.Exhibit{Cycle: sentences, Theme: longTheme, Price: 500, Open: true, Items: []game.ExhibitItem{{Lines: []string{text}}}}
	for i, o := range options {
		e.Options = append(e.Options, game.ExhibitItem{Label: string(rune('A' + i)), Lines: []string{o}})
	}
	return e
}

func showScenes() map[string]game.Message {
	over := showScene(3, game.PhaseOver, game.Display{Answer: exhibit(1)})
	over.Stage, over.Winner = "Final score", "Ада"
	return map[string]game.Message{
		"board":    showScene(3, game.PhasePick, game.Display{Board: boardOf(6, 5), Turn: "Ада"}),
		"wide":     showScene(2, game.PhasePick, game.Display{Board: boardOf(3, 14)}),
		"crowded":  showScene(12, game.PhasePick, game.Display{Board: boardOf(10, 14), Turn: "Ада", Answer: exhibit(2)}),
		"deletion": showScene(1, game.PhasePick, game.Display{Board: boardOf(7, 0), Turn: "Ада"}),
		"auction":  showScene(6, game.PhaseStake, game.Display{Question: &game.Exhibit{Theme: longTheme, Kind: "Auction", Price: 500}, Turn: "Ада"}),
		"long":     contested(showScene(12, game.PhaseTossup, game.Display{Question: exhibit(12)})),
		"options":  showScene(7, game.PhaseTossup, game.Display{Question: exhibit(2, "Сова", longTheme, "Выпь", "Owl"), Answer: exhibit(1)}),
		"won":      over,
	}
}
