package ui

import (
	"cmp"
	"fmt"
	"slices"
	"strings"

	tea "github.com/charmbracelet/bubbletea"

	"dais/game"
	"dais/game/plan"
	"dais/ui/internal/flow"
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
	m.reader.rewind()
	m.refresh()
}

func (m *match) toggleAfter() {
	switch {
	case m.lens != lensNow:
		m.look(lensNow)
	case m.hasPlan():
		m.look(lensAfter)
	default:
		m.tell("Nothing is planned. Press i to plan something.")
	}
}

func (m *match) togglePlanning() {
	if m.lens == lensPlanning {
		m.look(lensNow)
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
		m.look(lensNow)
		return true
	case m.lens == lensAfter && !slices.Contains([]string{"tab", "up", "down", "pgup", "pgdown", "v", "g", "i", "?"}, keyName(k)):
		m.look(lensNow)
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

// plannedSubstitutions reports whether the plan is just substitutions, and their time has come.
func (m *match) plannedSubstitutions() bool {
	p := m.table.Plan()
	return m.lens == lensNow && m.v.Phase == game.PhaseBreak && p.Reached > 0 &&
		!slices.ContainsFunc(p.Entries, func(e plan.Entry) bool { return !strings.HasPrefix(e.Command, string(game.Substitute)) })
}

func (m *match) runPlan() { m.do(planAction(game.PlanRunAll, 0)) }

// planAlert is what must be said of the plan now, if anything.
func (m *match) planAlert() styled {
	p := m.table.Plan()
	stops := ""
	if p.Reached < len(p.Entries) {
		stops = fmt.Sprintf(" Plan entry %d cannot be played: g shows why.", p.Reached+1)
	}
	switch {
	case m.lens == lensPlanning:
		return styled{"PLANNING. Nothing is played: every key goes into the plan. i ends this." + stops, theme.Alarm}
	case m.lens == lensAfter:
		return styled{"AFTER THE PLAN. This is not the real game: tab goes back." + stops, theme.Alarm}
	case m.plannedSubstitutions():
		return styled{"Planned: " + planSummary(p) + ". Press enter to run the plan." + stops, theme.Selected.And(theme.Strong)}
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

// planPanel lists the plan, to run, move or cancel its entries.
type planPanel struct {
	match       *match
	cursor, top int
}

func (m *match) openPlan() { m.Panel = &planPanel{match: m} }

func (p *planPanel) Title() string { return "The plan" }

func (p *planPanel) Hints() []widget.Hint {
	if !p.match.hasPlan() {
		return []widget.Hint{{Key: "i", Does: "start planning"}, {Key: "esc", Does: "back"}}
	}
	return []widget.Hint{
		{Key: "enter", Does: "run"}, {Key: "a", Does: "run all"}, {Key: "x", Does: "cancel"}, {Key: "←→", Does: "earlier/later"},
		{Key: "c", Does: "clear"}, {Key: "i", Does: "plan more"}, {Key: "esc", Does: "back"},
	}
}

func (p *planPanel) Key(k tea.KeyMsg) bool {
	m, entry := p.match, p.cursor+1
	switch keyName(k) {
	case "esc", "g":
		return true
	case "i":
		m.look(lensPlanning)
		return true
	case "enter":
		return m.do(planAction(game.PlanRun, entry))
	case "a":
		return m.do(planAction(game.PlanRunAll, 0))
	case "c":
		return m.do(planAction(game.PlanClear, 0))
	case "x", "delete", "backspace":
		m.do(planAction(game.PlanCancel, entry))
	case "left":
		if m.do(planAction(game.PlanUp, entry)) {
			p.cursor--
		}
	case "right":
		if m.do(planAction(game.PlanDown, entry)) {
			p.cursor++
		}
	}
	widget.Move(k, &p.cursor, len(m.table.Plan().Entries))
	return false
}

func (p *planPanel) View(width, height int) []string {
	entries := p.match.table.Plan().Entries
	if len(entries) == 0 {
		return flow.Paragraph("Nothing is planned. A planned command is tried on a copy of the game, and played only when you run it: "+
			"a substitution for halftime, say, or a protest's outcome.", width, theme.Plain)
	}
	e := entries[min(p.cursor, len(entries)-1)]
	detail := flow.Paragraph(e.Command, width, theme.Muted)
	if e.Conflict != plan.None {
		detail = append(detail, flow.Paragraph("Conflict: "+e.Reason+".", width, theme.Strong)...)
	}
	detail = detail[:min(len(detail), height/2)]
	rows := widget.List(len(entries), p.cursor, &p.top, width, height-len(detail)-1, func(i int) (lead, text string) {
		signs := map[plan.Conflict]string{plan.Soft: " (soft conflict)", plan.Hard: " (hard conflict)"}
		return fmt.Sprintf("%2d ", i+1), entryText(entries[i]) + signs[entries[i].Conflict]
	})
	return slices.Concat(rows, []string{""}, detail)
}
