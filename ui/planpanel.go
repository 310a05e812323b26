package ui

import (
	"fmt"
	"slices"

	tea "github.com/charmbracelet/bubbletea"

	"dais/game"
	"dais/game/plan"
	"dais/ui/internal/flow"
	"dais/ui/internal/theme"
	"dais/ui/internal/widget"
)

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
