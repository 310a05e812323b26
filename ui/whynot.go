package ui

import (
	"cmp"
	"errors"
	"fmt"
	"slices"

	"dais/game"
	"dais/ui/internal/widget"
)

// explain says why a ruling key does nothing now.
func (m *match) explain(h hotkey) {
	switch {
	case h.role == game.RoleNeg && m.v.Allows(game.Neg):
		// A moderator who says "no" to a bonus part reaches for either key.
		m.do(game.Command{Verb: game.Neg})
	case m.v.Allows(h.verb) && h.role == game.RoleAdvance:
		m.Panel = &widget.Menu{Heading: "End the question?", Items: []widget.Item{
			m.item("y", "Whoever is still to be ruled on is silent, which is wrong", "", game.Command{Verb: h.verb}),
			m.item("n", "Score nothing more", "", game.Command{Verb: game.Reveal}),
		}}
	case m.v.Allows(h.verb):
		m.refuse(fmt.Errorf("there is no power to give here: %s is right", m.roleKey(game.RoleRight)))
	default:
		m.refuse(m.whyNot(h.verb))
	}
}

// whyNot says in keys, where it can, why a command does not apply.
func (m *match) whyNot(verb game.Verb) error {
	right, wrong := m.roleKey(game.RoleRight), m.roleKey(game.RoleWrong)
	phase := m.v.Phase
	if !slices.Contains([]game.Verb{game.Buzz, game.Right, game.Wrong, game.Neg, game.EndTossup, game.Confer, game.Replace}, verb) && !m.isOver() {
		phase = ""
	}
	switch phase {
	case game.PhaseTossup:
		return errors.New("nobody has buzzed: press the seat's number first")
	case game.PhaseBuzzed:
		return fmt.Errorf("%s has the floor: rule with %s, %s or %s, or clear the buzz with esc", m.v.Seat(m.v.Floor).Name, right, m.roleKey(game.RoleNeg), wrong)
	case game.PhasePick:
		return errors.New("there is a choice to make first: arrows move, and enter picks")
	case game.PhaseAnswer:
		return fmt.Errorf("no buzzers now: rule with %s or %s", right, wrong)
	case game.PhaseScore, game.PhaseStake:
		return errors.New("there are numbers to enter first: type each, and press enter")
	case game.PhaseBonus:
		return fmt.Errorf("no buzzers now: rule each part with %s or %s", right, wrong)
	case game.PhaseBreak:
		return fmt.Errorf("this is a break: %s goes on", m.roleKey(game.RoleAdvance))
	case game.PhaseOver:
		return fmt.Errorf("the game is over: %s or %s can still correct it", m.keyFor("u"), m.keyFor("h"))
	default:
		_, _, _, err := m.shown.Do(game.Command{Verb: verb})
		return cmp.Or(err, errors.New("that does not apply now"))
	}
}

// allowed reports whether a command applies, and says why if it does not.
func (m *match) allowed(verb game.Verb) bool {
	if !m.v.Allows(verb) {
		m.refuse(m.whyNot(verb))
	}
	return m.v.Allows(verb)
}
