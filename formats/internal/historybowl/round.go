package historybowl

import (
	"cmp"
	"errors"
	"fmt"
	"slices"
	"strconv"

	"dais/formats/internal/names"
	"dais/game"
	"dais/packets"
)

// categories are the packet's, or else numbered blanks that are read from paper.
func (b *bowl) categories() []packets.Category {
	var categories []packets.Category
	if p := b.match.Shelf()[0]; p != nil {
		categories = slices.Clone(p.Categories)
	}
	// A packet that is loaded late must not take away a category that was picked from paper.
	least := max(b.turns[0].category, b.turns[1].category) + 1
	if len(categories) < 2 {
		least = b.rules.Third.Categories
	}
	for len(categories) < least {
		categories = append(categories, packets.Category{})
	}
	for i := range categories {
		categories[i].Title = cmp.Or(categories[i].Title, fmt.Sprint("Category ", i+1))
	}
	return categories
}

// picker is the team that picks next. There is none if the score is level and
// the moderator has yet to say, since the rules do not.
func (b *bowl) picker() (team int, known bool) {
	if i := b.current(); b.turns[1-i].begun() {
		return 1 - b.turns[1-i].team, true
	}
	if team, err := b.match.Roster().Team(b.chooser); err == nil {
		return team, true
	}
	teams := b.match.View().Teams
	if teams[0].Score > teams[1].Score != b.rules.Third.LeaderPicksFirst {
		team = 1
	}
	return team, teams[0].Score != teams[1].Score
}

// phase is meaningful while the round has the table.
func (b *bowl) phase() game.Phase {
	switch {
	case !b.begun:
		return game.PhaseBreak
	case !b.turns[b.current()].begun():
		return game.PhasePick
	}
	return game.PhaseBonus
}

// part is the part to be ruled on. A correction rules the one that it
// replaces, and not an earlier one that is also open.
func (b *bowl) part() (index int, rebound bool) {
	t, i := b.turns[b.current()], b.at.Part-1
	if turnAt(b.at) == b.current() && b.awaits(t, i, b.at.Rebound) {
		return i, b.at.Rebound
	}
	return t.next(b.rules.Third)
}

func (b *bowl) awaits(t turn, i int, rebound bool) bool {
	return i >= 0 && i < len(t.parts) && (rebound && t.awaitsRebound(i, b.rules.Third) || !rebound && t.awaitsOwn(i))
}

// verbs lists the round's own commands that apply now.
func (b *bowl) verbs() []game.Verb {
	switch phase := b.phase(); {
	case phase == game.PhaseBreak:
		return []game.Verb{game.Proceed, game.Chooser}
	case phase == game.PhasePick && !b.turns[1-b.current()].begun():
		return []game.Verb{game.Pick, game.Chooser}
	case phase == game.PhasePick:
		return []game.Verb{game.Pick}
	}
	verbs := []game.Verb{game.Right, game.Wrong, game.Neg, game.Pass}
	if t := b.turns[b.current()]; !t.timeUp && t.awaitsOwn(len(t.parts)-1) {
		verbs = append(verbs, game.EndPeriod)
	}
	return verbs
}

func (b *bowl) whyNot() error {
	switch b.phase() {
	case game.PhaseBreak:
		return errors.New("the game is in a break (Halftime): PROCEED first")
	case game.PhasePick:
		return errors.New("the 60-second round waits for a category: PICK one")
	default:
		return errors.New("a category is being read: rule each part RIGHT or WRONG, or PASS it")
	}
}

func (b *bowl) resolveRound(cmd game.Command) (game.Event, error) {
	if !slices.Contains(b.verbs(), cmd.Verb) {
		return game.Event{}, b.whyNot()
	}
	e := game.Event{Command: cmd, At: game.Place{Period: third, Cycle: b.match.Opened()}}
	switch cmd.Verb {
	case game.Proceed:
		return e, nil
	case game.Chooser:
		return e, b.resolveChooser(&e)
	case game.Pick:
		e.At.Title = turnTitle(b.current())
		return e, b.resolvePick(&e)
	default:
		part, rebound := b.part()
		e.At.Title, e.At.Part, e.At.Rebound, e.At.Under = turnTitle(b.current()), part+1, rebound, b.turns[b.current()].pick
		return e, nil
	}
}

// resolveChooser takes a team as well as one of its seats. A team's letter or
// whole name comes before a player's.
func (b *bowl) resolveChooser(e *game.Event) error {
	roster := b.match.Roster()
	team, err := roster.FindTeam(game.TeamRef(e.Pos))
	_, notNumber := strconv.Atoi(string(e.Pos))
	named := err == nil && (len(e.Pos) == 1 && notNumber != nil || names.Same(b.team(team), string(e.Pos)))
	if seat, notSeat := roster.FindSeat(e.Pos, b.match.Lineup()); !named && notSeat == nil {
		team, _ = roster.Chair(seat)
		err = nil
	}
	e.Side = roster.TeamID(team)
	return err
}

func (b *bowl) resolvePick(e *game.Event) error {
	team, known := b.picker()
	if !known {
		return errors.New("the score is level, so you say who picks first: CHOOSER A or CHOOSER B")
	}
	var titles []string
	for _, c := range b.categories() {
		titles = append(titles, c.Title)
	}
	category, err := names.Choose(titles, e.Choice)
	e.Side, e.Choice = b.match.Roster().TeamID(team), strconv.Itoa(category+1)
	return err
}

func (b *bowl) playRound(e *game.Event) (r game.Response, err error) {
	if err := b.seek(e.At); err != nil {
		return r, err
	}
	i := turnAt(e.At)
	switch {
	case e.At.Cycle != b.match.Opened():
		err = errors.New("the third quarter is not being played by then")
	case e.Verb == game.Proceed:
		b.begun, r.Did = true, "Quarter 3 begins"
	case e.Verb == game.Chooser:
		r, err = b.setChooser(e)
	case i < 0:
		err = game.Foreign(e.Verb)
	case e.Verb == game.Pick:
		r, err = b.pick(i, *e)
	case !b.turns[i].begun():
		err = errors.New("no category has been picked by then")
	case e.Verb == game.EndPeriod:
		r, err = b.callTime(&b.turns[i], *e)
	default:
		e.At.Under = b.turns[i].pick
		r, err = b.rule(&b.turns[i], *e)
	}
	b.match = b.match.With(b.interlude())
	return r, err
}

func (b *bowl) setChooser(e *game.Event) (r game.Response, err error) {
	team, err := b.match.Roster().Team(e.Side)
	if err != nil {
		return r, err
	}
	if b.chooser = ""; !b.turns[0].begun() && !b.turns[1].begun() {
		if due, known := b.picker(); known && due != team {
			r.Warnings = []string{"By the score, " + b.team(due) + " would."}
		}
	}
	b.chooser, e.Pos, r.Did = e.Side, game.Pos(b.team(team)), b.team(team)+" pick first"
	return r, nil
}

func (b *bowl) pick(i int, e game.Event) (game.Response, error) {
	team, err := b.match.Roster().Team(e.Side)
	number, _ := strconv.Atoi(e.Choice)
	categories := b.categories()
	switch other := b.turns[1-i]; {
	case err != nil:
		return game.Response{}, err
	case number < 1 || number > len(categories):
		return game.Response{}, fmt.Errorf("there is no category %s", e.Choice)
	case b.turns[i].begun(), other.begun() && other.team == team:
		return game.Response{}, fmt.Errorf("%s have picked by then", b.team(team))
	case other.begun() && other.category == number-1:
		return game.Response{}, fmt.Errorf("%s had %s: pick another", b.team(other.team), categories[number-1].Title)
	}
	category := categories[number-1]
	parts := cmp.Or(len(category.Parts), b.rules.Third.Parts)
	if !b.rules.CountsFromPacket {
		parts = b.rules.Third.Parts
	}
	b.begun = true
	b.turns[i] = turn{pick: e.ID, team: team, category: number - 1, seated: b.match.Roster().Names(b.match.Lineup()), parts: make([]part, parts), reached: parts}
	return game.Response{Did: fmt.Sprintf("%s pick %s", b.team(team), category.Title)}, nil
}

// callTime ends the 60 seconds. A part that had been started is played out.
func (b *bowl) callTime(t *turn, e game.Event) (game.Response, error) {
	if t.timeUp {
		return game.Response{}, fmt.Errorf("time is up by then, and %w", game.ErrMoot)
	}
	reached := e.At.Part - 1
	for i, p := range t.parts {
		if p.own.ruling != "" || i == e.At.Part-1 && e.Started {
			reached = max(reached, i+1)
		}
	}
	t.timeUp, t.reached = true, max(0, min(reached, len(t.parts)))
	return game.Response{Did: "Time is up for " + b.team(t.team)}, nil
}

// rule plays RIGHT, WRONG, NEG or PASS.
func (b *bowl) rule(t *turn, e game.Event) (game.Response, error) {
	rules, i := b.rules.Third, e.At.Part-1
	switch {
	case !slices.Contains([]game.Verb{game.Right, game.Wrong, game.Neg, game.Pass}, e.Verb):
		return game.Response{}, game.Foreign(e.Verb)
	case !b.awaits(*t, i, e.At.Rebound):
		return game.Response{}, fmt.Errorf("part %d is not there to be ruled on", e.At.Part)
	case e.Points != 0 && e.Points != rules.Points:
		return game.Response{}, fmt.Errorf("this part cannot score %d: it is worth %d", e.Points, rules.Points)
	}
	t.parts = slices.Clone(t.parts)
	answer := try{e.ID, e.Verb == game.Right}
	if e.At.Rebound {
		t.parts[i].rebound = answer
	} else {
		t.parts[i].own = answer
	}
	r := game.Response{Did: b.describe(*t, i, e.At.Rebound)}
	switch {
	case e.Verb == game.Pass && !e.At.Rebound:
		r.Did = fmt.Sprintf("%s pass part %d", b.team(t.team), i+1)
	case t.swept() && rules.Sweep > 0:
		r.Did += ", and " + game.Signed(rules.Sweep) + " for the sweep"
	}
	return r, nil
}

// describe says how a part was ruled.
func (b *bowl) describe(t turn, i int, rebound bool) string {
	team, answer, what, points := t.team, t.parts[i].own, "part", 0
	if rebound {
		team, answer, what = 1-team, t.parts[i].rebound, "the rebound of part"
	}
	if answer.right {
		points = b.rules.Third.Points
	}
	return fmt.Sprintf("%s %s on %s %d", b.team(team), game.Signed(points), what, i+1)
}
