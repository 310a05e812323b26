package docket

import (
	"errors"
	"fmt"
	"slices"

	"dais/formats/internal/roster"
	"dais/game"
	"dais/game/chain"
)

// Docket is a game's protests. It is an immutable value.
type Docket struct{ protests chain.Chain[protest] }

// Len is the number of protests.
func (d Docket) Len() int { return d.protests.Len() }

type protest struct {
	event, ruling game.EventID
	team, cycle   int
	memo, given   string
	status        game.ProtestStatus
	ground        game.Ground
}

// Rulings lists a cycle's rulings as they now stand, in order.
type Rulings func(cycle int) []Ruling

// Lodge plays PROTEST.
func (d *Docket) Lodge(e game.Event, rulings Rulings, players roster.Roster) (game.Response, error) {
	team, err := players.Team(e.Side)
	if err != nil {
		return game.Response{}, err
	}
	d.protests = d.protests.Push(protest{event: e.ID, ruling: e.Ruling, team: team, cycle: e.Cycle, memo: e.Memo, given: e.Given, status: game.ProtestOpen})
	return game.Response{Did: fmt.Sprintf("Protest %d by %s, on %s", d.Len(), players.TeamName(team), Find(rulings(e.Cycle), e.Ruling).Subject)}, nil
}

// Decide resolves a RESOLVE.
func (d Docket) Decide(e *game.Event, rulings Rulings) error {
	if e.Number < 1 || e.Number > d.Len() {
		return fmt.Errorf("there is no protest %d: they run from 1 to %d", e.Number, d.Len())
	}
	p := d.protests.At(e.Number - 1)
	if e.Ruling = p.event; e.Decision != game.ProtestUpheld || p.status != game.ProtestOpen {
		return nil
	}
	return Find(rulings(p.cycle), p.ruling).Uphold(e)
}

func (d Docket) index(lodged game.EventID) int {
	i := d.Len()
	for p := range d.protests.Backward() {
		if i--; lodged.Covers(p.event) {
			return i
		}
	}
	return -1
}

// Settle plays RESOLVE. The stack makes the correction that an upheld one carries.
func (d *Docket) Settle(e game.Event) (game.Response, error) {
	i := d.index(e.Ruling)
	p := d.protests.At(i)
	switch {
	case i < 0:
		return game.Response{}, errors.New("its protest is gone")
	case p.status != game.ProtestOpen:
		return game.Response{}, fmt.Errorf("protest %d is already %s: UNDO that to change it", i+1, p.status)
	}
	p.status, p.ground = e.Decision, e.Ground
	d.protests = d.protests.Set(i, p)
	return game.Response{Did: fmt.Sprintf("Protest %d is %s", i+1, e.Decision)}, nil
}

// Retype numbers an event's protest or ruling as a command would have to now.
func (d Docket) Retype(e *game.Event, rulings Rulings) {
	switch e.Verb {
	case game.Resolve:
		e.Number = d.index(e.Ruling) + 1
	case game.Protest:
		e.Nth = Index(rulings(e.Cycle), e.Ruling) + 1
	default:
	}
}

// Views describes the protests, and says which could change the winner.
func (d Docket) Views(rulings Rulings, scores []int, players roster.Roster) []game.ProtestView {
	views, open := make([]game.ProtestView, d.Len()), map[game.EventID]Ruling{}
	concerned := make([]Ruling, d.Len())
	for i, p := range d.protests.Slice() {
		views[i] = game.ProtestView{
			Memo: p.memo, Cycle: p.cycle, Status: p.status, Ground: p.ground, Team: players.TeamName(p.team), Given: p.given, Event: p.event,
		}
		r := Find(rulings(p.cycle), p.ruling)
		if r.Describe(&views[i]); p.status == game.ProtestOpen {
			views[i].Swing, open[p.ruling], concerned[i] = r.Swing(), r, r
		}
	}
	inDoubt := couldOverturn(open, scores)
	for i, r := range concerned {
		views[i].Matters = inDoubt && views[i].Swing > 0
		views[i].Alone = views[i].Matters && couldOverturn(map[game.EventID]Ruling{r.Event: r}, scores)
	}
	return views
}

// Live counts the protests that could change the winner.
func (d Docket) Live(rulings Rulings, scores []int, players roster.Roster) (n int) {
	for _, v := range d.Views(rulings, scores, players) {
		if v.Matters {
			n++
		}
	}
	return n
}

// couldOverturn reports whether reversing some of the rulings could bring a
// team level with a leader, or past them.
func couldOverturn(rulings map[game.EventID]Ruling, scores []int) bool {
	best := slices.Max(scores)
	for leader := range scores {
		for rival := range scores {
			gain := 0
			for _, r := range rulings {
				if r.Change != nil {
					gain += max(0, r.Change[rival]-r.Change[leader])
				}
			}
			if scores[leader] == best && gain > 0 && scores[rival]+gain >= best {
				return true
			}
		}
	}
	return false
}
