package ui

import (
	"cmp"
	"fmt"
	"slices"
	"strings"

	tea "github.com/charmbracelet/bubbletea"

	"dais/game"
	"dais/game/plan"
	"dais/game/report"
	"dais/ui/internal/theme"
	"dais/ui/internal/widget"
)

// lens says which game the screen shows.
type lens uint8

const (
	lensNow lens = iota
	// lensAfter shows the game after the plan, only to look at.
	lensAfter
	// lensPlanning shows the same, and plans every command instead of playing it.
	lensPlanning
)

func planned(c game.Command) game.Command {
	return game.Command{Verb: game.Plan, With: []game.Command{c}}
}

func planAction(action game.PlanAction, entry int) game.Command {
	return game.Command{Verb: game.Plan, Planning: action, Number: entry}
}

func (m *match) hasPlan() bool { return len(m.table.Plan().Entries) > 0 }

func (m *match) look(through lens) {
	m.lens, m.marker, m.fix = through, marker{}, game.Offer{}
	if through == lensNow {
		m.imagined = 0
	}
	m.reader.rewind()
	m.refresh()
}

// whatIf plans an outcome only to look at it. Planning goes on if it leaves
// make-up questions to imagine.
func (m *match) whatIf(c game.Command) {
	m.look(lensPlanning)
	if !m.do(c) {
		m.look(lensNow)
		return
	}
	if m.imagined = len(m.table.Plan().Entries); !m.v.MakingUp {
		m.look(lensAfter)
	}
}

// comeBack returns to the real game. An outcome that was only imagined should
// not lie in the plan, to be run with the rest, unless that is wanted.
func (m *match) comeBack() {
	first, outcome := m.imagined, report.Score(m.v)
	if m.look(lensNow); first == 0 || first > len(m.table.Plan().Entries) {
		return
	}
	discard := func() {
		for len(m.table.Plan().Entries) >= first && m.do(planAction(game.PlanCancel, first)) {
			m.note = styled{}
		}
	}
	m.Panel = &widget.Menu{Heading: "That would make it " + outcome, Back: discard, Items: []widget.Item{
		{Key: "d", Label: "Discard it", Do: discard},
		{Key: "k", Label: "Keep it in the plan", Do: func() {}},
	}}
}

func (m *match) toggleAfter() {
	switch {
	case m.lens != lensNow:
		m.comeBack()
	case m.hasPlan():
		m.look(lensAfter)
	default:
		m.tell("Nothing is planned. Press " + m.keyFor("i") + " to plan something.")
	}
}

func (m *match) togglePlanning() {
	if m.lens == lensPlanning {
		m.comeBack()
		return
	}
	m.look(lensPlanning)
}

// preview swaps in the game after the plan. A question that has not come up
// in the real game stays hidden.
func (m *match) preview() {
	now := m.v
	m.shown = m.table.Plan().After
	m.v = m.shown.View()
	if m.v.Reading.Title != now.Reading.Title {
		m.v.Reading = game.Reading{}
	}
	m.v.Previous, m.v.LastBuzz = nil, game.Buzzed{}
}

// lensKey leaves the after view on any key that does more than look. Only a
// buzz then goes on to act, since the key was pressed on another game's screen.
func (m *match) lensKey(k tea.KeyMsg) (taken bool) {
	_, isBuzz := digitOf(k)
	switch {
	case m.lens == lensNow:
	case k.Type == tea.KeyEsc && (m.lens == lensAfter || m.v.Floor == 0):
		m.comeBack()
		return true
	case m.lens == lensAfter && !slices.Contains([]string{"tab", "up", "down", "pgup", "pgdown", "v", "g", "i", "?"}, m.usualKey(k)):
		if m.comeBack(); isBuzz {
			m.Panel = nil
		}
		m.tell("This is the real game again.")
		return !isBuzz
	}
	return false
}

// inPlanning turns a command into its effect on the plan.
func (m *match) inPlanning(c game.Command) game.Command {
	switch {
	case m.lens != lensPlanning, c.Verb == game.Plan, c.Verb == game.SetClock:
		return c
	case c.Verb == game.Undo:
		return planAction(game.PlanCancel, len(m.table.Plan().Entries))
	}
	return planned(c)
}

// planAlert is what must be said of the plan now, if anything.
func (m *match) planAlert() styled {
	p := m.table.Plan()
	stops := ""
	if p.Reached < len(p.Entries) {
		stops = fmt.Sprintf(" Plan entry %d cannot be played: %s shows why.", p.Reached+1, m.keyFor("g"))
	}
	switch {
	case m.lens == lensPlanning:
		return styled{"PLANNING. Nothing is played: every key goes into the plan. " + m.keyFor("i") + " ends this." + stops, theme.Alarm}
	case m.lens == lensAfter:
		return styled{"AFTER THE PLAN. This is not the real game: " + m.keyFor("tab") + " goes back." + stops, theme.Alarm}
	case m.substitutionsDue():
		return styled{"Planned: " + m.plannedSubstitutions() + ". Press enter to substitute." + stops, theme.Selected.And(theme.Strong)}
	}
	return styled{strings.TrimSpace(stops), theme.Wrong}
}

func planSummary(p plan.Preview) string {
	var entries []string
	for _, e := range p.Entries {
		entries = append(entries, entryText(e))
	}
	return strings.Join(entries, "; ")
}

func entryText(e plan.Entry) string {
	if e.Conflict == plan.Hard {
		return e.Command
	}
	return e.Does.Did
}

// ghostScore is a team's score after the plan, if that differs.
func (m *match) ghostScore(team int) string {
	if team >= len(m.ghost.Teams) || m.ghost.Teams[team].Score == m.v.Teams[team].Score {
		return ""
	}
	return theme.Muted.And(theme.Italic).Write(fmt.Sprintf("→ %d ", m.ghost.Teams[team].Score))
}

// ghostName is who has a seat after the plan, if that differs.
func (m *match) ghostName(s game.SeatView) string {
	after := m.ghost.Seat(s.Seat)
	if after.Seat == 0 || after.Name == s.Name {
		return ""
	}
	return cmp.Or(after.Name, game.EmptySeat)
}
