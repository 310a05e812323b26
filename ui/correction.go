package ui

import (
	"cmp"
	"slices"
	"strings"

	"dais/game"
	"dais/game/report"
	"dais/ui/internal/widget"
)

// correction builds an AMEND from menus. Its choices are whatever the manager
// would have offered at the event's place, so it serves every format.
type correction struct {
	history *history
	entry   game.Entry
	// draft is the commands chosen so far in the event's place, and said their labels.
	draft []game.Command
	said  []string
	// keep puts the event itself back after the draft.
	keep bool
}

type correctionMenu struct{ widget.Menu }

func (c correction) open() {
	m := c.history.match
	then, err := m.shown.Before(c.entry.ID, c.draft)
	if err != nil {
		m.refuse(err)
		return
	}
	if v := then.View(); v.Card.Fields != nil && v.Card.For.Label == "" && c.entry.At.InPlay() {
		c.rescore(v)
		return
	}
	menu := widget.Menu{Heading: "Correct: " + c.entry.Did, Intro: "What really happened?", Back: func() { m.Panel = c.history }}
	if v := then.View(); c.draft != nil {
		menu.Intro = strings.Join(c.said, ", ") + ". And then?"
	} else if v.Phase == game.PhaseBonus {
		menu.Intro = v.Cue + ". " + menu.Intro
	}
	if c.entry.At.InPlay() {
		menu.Items = slices.Concat(c.rulings(then), c.buzzes(then.View()), c.picks(then.View().Board))
	}
	if v := then.View(); v.Card.For.Label != "" && c.entry.At.InPlay() {
		menu.Items = append(menu.Items, widget.Item{Key: "n", Label: "Another number…", Do: func() { c.rescore(v) }})
	}
	if c.draft == nil && !c.keep {
		menu.Items = append(menu.Items, c.otherWays()...)
	}
	m.Panel = &correctionMenu{menu}
}

// rescore opens a card, with the numbers that were entered.
func (c correction) rescore(then game.View) {
	m := c.history.match
	card := newCard(then, func(score game.Command) bool {
		return m.do(game.Command{Verb: game.Amend, Target: c.entry.ID, With: append(slices.Clip(c.draft), score)})
	})
	card.Heading = "Correct: " + card.Heading
	if m.Panel = card.Fill(c.entry.Scores); then.Card.For.Label != "" && c.entry.Points > 0 {
		card.Fill([]int{c.entry.Points})
	}
}

// picks offers the board's other cells.
func (c correction) picks(board game.Board) (items []widget.Item) {
	for i, row := range board.Rows {
		for _, cell := range row.Cells {
			key, label := nthKey(i), row.Title
			if board.Grid {
				key, label = "", label+" "+cell.Label
			}
			if cell.Command.Verb == "" || !c.entry.Gone && cell.Command.String() == c.entry.String() {
				continue
			}
			if item := c.choice(key, label, cell.Command); item.Detail != impossible {
				items = append(items, item)
			}
		}
	}
	return items
}

func (c correction) rulings(then game.GameManager) (items []widget.Item) {
	var word game.Word
	if c.draft == nil {
		word = c.entry.Word
	}
	names := map[game.Role]string{
		game.RoleRight: "Right, ", game.RolePower: "Power, ", game.RoleSuperpower: "Superpower, ",
		game.RoleNeg: "Neg, ", game.RoleWrong: "Wrong, ", game.RoleAdvance: "Nobody buzzed: ",
	}
	for _, o := range then.Offers(word) {
		scores := o.Role != game.RoleNeg && o.Role != game.RoleWrong
		same := c.draft == nil && !c.entry.Gone && o.Command.String() == c.entry.String()
		if o.Command.Verb == game.Pass || o.Command.Verb == game.Stake {
			names[o.Role] = "Instead: "
		}
		if name, ok := names[o.Role]; ok && !same && (!c.keep || !scores) {
			items = append(items, c.choice(c.history.match.roleKey(o.Role), name+o.Label, o.Command))
		}
	}
	return items
}

// buzzes offers the seats: as the buzz itself, or as the player whom a ruling was for.
func (c correction) buzzes(v game.View) (items []widget.Item) {
	if v.Floor != 0 && c.draft == nil {
		i := slices.IndexFunc(c.history.entries, func(e game.Entry) bool { return e.ID == c.entry.At.Under })
		if i < 0 {
			return nil
		}
		c.entry = c.history.entries[i]
	} else if !v.Allows(game.Buzz) {
		return nil
	}
	for _, s := range v.Seats {
		cmd, label := game.Command{Verb: game.Buzz, Pos: s.Seat.Pos()}, s.Name+" buzzed"
		if c.entry.Verb == game.Confer && c.draft == nil {
			cmd.Verb, label = game.Confer, s.Name+" conferred"
		}
		if !c.keep && c.draft == nil {
			cmd.Word = c.entry.Word
		}
		if canBuzz(s) && (c.entry.Gone || cmd.Pos != c.entry.Pos) {
			items = append(items, c.choice(digitFor(s.Seat), label, cmd))
		}
	}
	return items
}

func (c correction) otherWays() (items []widget.Item) {
	m := c.history.match
	if c.entry.Verb == game.Buzz && !c.entry.Gone {
		before := c
		before.keep = true
		items = append(items, widget.Item{Key: "i", Label: "Somebody missed before this buzz…", Do: before.open})
	}
	if after := c.followed(); after.draft != nil {
		items = append(items, widget.Item{Key: "i", Label: "Somebody buzzed after this miss…", Do: after.open})
	}
	if c.entry.Gone {
		items = append(items, c.amendment("x", "It did happen: put it back", []game.Command{c.entry.Command}))
	} else {
		items = append(items, c.amendment("x", "It did not happen: take it out", nil))
	}
	amend := game.Command{Verb: game.Amend, Target: c.entry.ID, With: []game.Command{c.entry.Command}}
	return append(items, widget.Item{Key: ":", Label: "Something else: edit it as a command…", Do: func() { m.openLineWith(amend.String()) }})
}

// followed returns the correction that keeps a miss and adds to it, if its tossup was still open.
func (c correction) followed() correction {
	draft := []game.Command{c.entry.Command}
	if then, err := c.history.match.shown.Before(c.entry.ID, draft); err == nil && !c.entry.Gone && c.entry.At.Under != "" && c.entry.At.Bonus.IsZero() {
		if v := then.View(); v.Cycle == c.entry.At.Cycle && v.Allows(game.Buzz) {
			c.draft, c.said = draft, []string{c.entry.Did}
		}
	}
	return c
}

// offerDroppedBonus follows an amendment that makes a ruling right again: its
// bonus was read and ruled before an earlier correction dropped it.
func (m *match) offerDroppedBonus(ruling game.EventID) {
	restore := game.Command{Verb: game.Amend}
	for _, e := range m.shown.History() {
		if e.Gone && e.At.Under == ruling && !e.At.Bonus.IsZero() {
			restore.Target, restore.With = cmp.Or(restore.Target, e.ID), append(restore.With, e.Command)
		}
	}
	if restore.With == nil || m.v.Phase != game.PhaseBonus {
		return
	}
	if after, _, _, err := m.shown.Do(restore); err == nil {
		m.fix = game.Offer{Label: "its old bonus", Command: restore}
		m.tell("If the bonus that was dropped should count after all, " + m.keyFor("y") + " puts it back: " + report.Score(after.View()) + ".")
	}
}

// choice adds a command to the draft, and either asks on or amends.
func (c correction) choice(key, label string, cmd game.Command) widget.Item {
	c.draft, c.said = append(slices.Clip(c.draft), cmd), append(slices.Clip(c.said), label)
	if c.unfinished() {
		return widget.Item{Key: key, Label: label + "…", Do: c.open}
	}
	if c.keep {
		c.draft = append(c.draft, c.entry.Command)
	}
	return c.amendment(key, label, c.draft)
}

// unfinished reports whether the draft leaves open what the event had settled:
// a buzz with no ruling to follow, or part of a bonus that was scored whole.
func (c correction) unfinished() bool {
	then, err := c.history.match.shown.Before(c.entry.ID, c.draft)
	if err != nil {
		return false
	}
	v := then.View()
	if c.entry.Verb == game.Pick && v.Allows(game.Score) {
		// A round that has been scored needs new scores to go with its new type.
		return slices.ContainsFunc(c.history.entries, func(e game.Entry) bool { return !e.Gone && e.At.Under == c.entry.ID })
	}
	if c.entry.Verb == game.Bonus {
		return v.Phase == game.PhaseBonus && v.Cycle == c.entry.At.Cycle
	}
	return c.draft[len(c.draft)-1].Verb == game.Buzz && (c.entry.Verb != game.Buzz || c.keep)
}

const impossible = "not possible"

// outcome is the score after a change. At a crowded table it names only those that move.
func (m *match) outcome(after game.View) string {
	if m.isCrowded() {
		after.Teams = slices.DeleteFunc(slices.Clone(after.Teams), func(t game.Standing) bool {
			return slices.ContainsFunc(m.v.Teams, func(was game.Standing) bool { return was.Name == t.Name && was.Score == t.Score })
		})
	}
	return cmp.Or(report.Score(after), "no change")
}

// amendment is a choice that amends the event. It shows the score that it would give.
func (c correction) amendment(key, label string, with []game.Command) widget.Item {
	m := c.history.match
	amend := game.Command{Verb: game.Amend, Target: c.entry.ID, With: with}
	outcome := impossible
	if after, _, _, err := m.shown.Do(amend); err == nil {
		outcome = m.outcome(after.View())
	}
	return widget.Item{Key: key, Label: label, Detail: outcome, Do: func() {
		if m.do(amend) {
			m.offerDroppedBonus(amend.Target)
		}
	}}
}
