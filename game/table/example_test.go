package table_test

import (
	"fmt"
	"slices"
	"strconv"

	"dais/game"
	"dais/game/table"
)

// race is a new format: BUZZ scores a point for that team, and three win. Like
// every manager it is an immutable value, which is all that undo needs.
type race struct {
	teams  []game.Team
	scores []int
}

func (r race) winner() int { return slices.Index(r.scores, 3) }

// Resolve names the team by its id, so that the event outlives a change of name.
func (r race) Resolve(c game.Command) (game.Event, error) {
	seat, _ := strconv.Atoi(string(c.Pos))
	if c.Verb != game.Buzz || seat < 1 || seat > len(r.teams) {
		return game.Event{}, fmt.Errorf("write BUZZ and a seat from 1 to %d", len(r.teams))
	}
	return game.Event{Command: c, Side: r.teams[seat-1].ID}, nil
}

func (r race) Play(e game.Event) (game.GameManager, game.Event, game.Response, error) {
	team := slices.IndexFunc(r.teams, func(t game.Team) bool { return t.ID == e.Side })
	if team < 0 || r.winner() >= 0 {
		return nil, e, game.Response{}, game.ErrOver
	}
	r.scores = slices.Clone(r.scores)
	r.scores[team]++
	return r, e, game.Response{Did: r.teams[team].Name + " +1"}, nil
}

func (r race) View() game.View {
	v := game.View{Phase: game.PhaseTossup, Verbs: []game.Verb{game.Buzz}}
	for i, t := range r.teams {
		v.Teams = append(v.Teams, game.Standing{Name: t.Name, Score: r.scores[i]})
		v.Seats = append(v.Seats, game.SeatView{Seat: game.Seat(i + 1), Team: i, Name: t.Name})
	}
	if team := r.winner(); team >= 0 {
		v.Phase, v.Winner, v.Verbs = game.PhaseOver, r.teams[team].Name, nil
	}
	return v
}

// A format that reads no questions has no places for a replay to return to,
// and this one has no ruling keys, protests or scoresheet.
func (r race) Retrace(game.GameManager) game.GameManager        { return r }
func (r race) Seek(game.Place) (game.GameManager, error)        { return r, nil }
func (r race) Resume() (game.GameManager, game.Response, error) { return r, game.Response{}, nil }
func (race) Offers(game.Word) []game.Offer                      { return nil }
func (race) Rulings(int) []game.Offer                           { return nil }
func (race) Sheet() game.Sheet                                  { return game.Sheet{} }

// A new format gets undo, amend and saving from the table, and a new listener
// needs no special case for any of them.
func Example() {
	t := table.New(table.Config{
		Rules: func(string) (game.Rules, error) { return game.Rules{Name: "race", Title: "First to three"}, nil },
		Factory: func(s game.Setup) (game.GameManager, game.Response, error) {
			return race{s.Teams, make([]int, len(s.Teams))}, game.Response{Did: "The race is on"}, nil
		},
	})
	t.Listen(func(m game.Message) {
		switch {
		case m.Type == game.MessageScore:
			fmt.Println(m.Teams[0].Score, "-", m.Teams[1].Score)
		case m.Type == game.MessagePhase && m.Winner != "":
			fmt.Println(m.Winner, "wins")
		}
	})
	for _, line := range []string{"START players=Ada,Ben", "BUZZ 1", "BUZZ 2", "BUZZ 2", "UNDO", "AMEND 3 BUZZ 1", "BUZZ 1"} {
		if _, err := t.Run(line); err != nil {
			fmt.Println(err)
		}
	}
	// Output:
	// 0 - 0
	// 1 - 0
	// 1 - 1
	// 1 - 2
	// 1 - 1
	// 2 - 0
	// 3 - 0
	// Ada wins
}
