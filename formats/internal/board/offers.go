package board

import (
	"fmt"
	"slices"
	"strconv"
	"strings"

	"dais/formats/internal/tossup"
	"dais/game"
	"dais/packets"
)

func seatOf(player int) game.Pos { return game.Seat(player + 1).Pos() }

// Offers implements game.GameManager.
func (s show) Offers(game.Word) []game.Offer {
	q := &s.now
	offer := func(role game.Role, label string, verb game.Verb) game.Offer {
		return game.Offer{Role: role, Label: label, Command: game.Command{Verb: verb}}
	}
	switch phase := s.phase(); {
	case phase == game.PhaseTossup && !q.open:
		return append(tossup.Advance(phase), offer(game.RoleOpen, "open buzzers", game.Open))
	case phase == game.PhaseTossup, phase == game.PhaseBreak:
		return tossup.Advance(phase)
	case phase == game.PhaseStake:
		return s.stakeOffers()
	case phase == game.PhaseAnswer && q.awaits == viewing:
		return []game.Offer{offer(game.RoleAdvance, "go on", game.EndTossup)}
	case phase != game.PhaseAnswer && phase != game.PhaseBuzzed:
		return nil
	}
	lost, _ := q.points(verdict{player: q.answerer()}, game.Command{})
	offers := []game.Offer{offer(game.RoleRight, game.Signed(q.worth(q.answerer())), game.Right), offer(game.RoleWrong, game.Signed(lost), game.Wrong)}
	if q.awaits == buzzing {
		offers = append(offers, offer(game.RoleClear, "clear", game.Reset))
	}
	return offers
}

func (s *show) stakeOffers() []game.Offer {
	q, pos := &s.now, seatOf(s.turn())
	allIn := game.Offer{Role: game.RolePower, Label: "all in", Command: game.Command{Verb: game.Stake, Pos: pos, Bid: game.AllIn}}
	switch {
	case q.awaits == pricing:
		return nil
	case q.awaits == bidding && q.auction.leader != nobody:
		return []game.Offer{allIn, {Role: game.RoleAdvance, Label: "pass", Command: game.Command{Verb: game.Stake, Pos: pos, Bid: game.PassBid}}}
	}
	return []game.Offer{allIn}
}

// card asks for a stake or a price.
func (s *show) card() game.Card {
	q, player := &s.now, s.turn()
	var field game.CardField
	switch q.awaits {
	case staking:
		field = game.CardField{Least: 1, Most: s.scores[player], Step: 1}
	case bidding:
		field = game.CardField{Least: min(s.leastBid(), s.scores[player]), Most: s.scores[player], Step: s.bidStep()}
		if q.auction.allIn {
			field.Least = field.Most
		}
	case pricing:
		field = game.CardField{Least: q.prices.Min, Most: q.prices.Max, Step: max(q.prices.Step, 1)}
	default:
		return game.Card{}
	}
	return game.Card{Fields: []game.CardField{field}, For: game.Offer{Label: s.name(player), Command: game.Command{Verb: game.Stake, Pos: seatOf(player)}}}
}

// board is whatever there is to pick from.
func (s *show) board() (b game.Board) {
	row := func(title, label string, c game.Command) {
		b.Rows = append(b.Rows, game.BoardRow{Title: title, Cells: []game.Offer{{Label: label, Command: c}}})
	}
	// Each player keeps the row of their seat's number.
	people := func(who []int, label string, verb game.Verb) {
		for p := range s.scores {
			if slices.Contains(who, p) {
				row(s.name(p), label, game.Command{Verb: verb, Pos: seatOf(p)})
			} else {
				row(s.name(p), "", game.Command{})
			}
		}
	}
	switch q := &s.now; {
	case q.awaits == choosing, s.awaitsPick() && s.chooser == nobody:
		people(s.tied, "picks", game.Chooser)
	case s.awaitsPick():
		return s.grid()
	case s.awaitsDeletion():
		for i, t := range s.text().Themes {
			if slices.ContainsFunc(s.round.standing, func(c cell) bool { return c.theme == i }) {
				row(t.Name, "delete", game.Command{Verb: game.Delete, Choice: strconv.Itoa(i + 1)})
			} else {
				row(t.Name, "·", game.Command{})
			}
		}
	case q.awaits == giving:
		people(s.recipients(), "gets it", game.Give)
	}
	return b
}

func (s *show) grid() game.Board {
	b := game.Board{Grid: true}
	for t, theme := range s.text().Themes {
		row := game.BoardRow{Title: theme.Name}
		for c, clue := range theme.Clues {
			offer := game.Offer{Label: "·"}
			if at := (cell{t, c}); slices.Contains(s.round.open, at) {
				offer = game.Offer{Label: strconv.Itoa(clue.Price), Command: game.Command{Verb: game.Pick, Choice: at.String()}}
			} else if clue.Price == packets.EmptyPrice {
				offer.Label = ""
			}
			row.Cells = append(row.Cells, offer)
		}
		for b.Rows = append(b.Rows, row); len(b.Columns) < len(row.Cells); {
			b.Columns = append(b.Columns, strconv.Itoa(len(b.Columns)+1))
		}
	}
	return b
}

// menu is the host's other commands.
func (s *show) menu() (menu []game.Offer) {
	verbs := s.verbs()
	add := func(label string, c game.Command) {
		if slices.Contains(verbs, c.Verb) {
			menu = append(menu, game.Offer{Label: label, Command: c})
		}
	}
	add("Reveal the answer, and score nothing more", game.Command{Verb: game.Reveal})
	add("No decision in time: take the least that the rules allow", game.Command{Verb: game.Pass})
	add("Put the last pick back on the board", game.Command{Verb: game.Back})
	add("Go to the next round", game.Command{Verb: game.Round, Choice: "next"})
	if index, err := s.findRound("previous"); err == nil {
		add(map[bool]string{true: "Start this round again", false: "Go to the previous round"}[index == s.round.index], game.Command{Verb: game.Round, Choice: "previous"})
	}
	for i, on := range s.options.each() {
		label := fmt.Sprintf("Turn %s %s", strings.ReplaceAll(optionNames[i], "_", " "), onOff(!*on))
		add(label, game.Command{Verb: game.Option, Choice: optionNames[i], Yes: !*on})
	}
	return menu
}
