package ui

import (
	"cmp"
	"fmt"
	"slices"
	"strings"

	tea "github.com/charmbracelet/bubbletea"

	"dais/game"
	"dais/ui/internal/flow"
	"dais/ui/internal/theme"
	"dais/ui/internal/widget"
)

// history is the panel in which the moderator picks an event to correct.
type history struct {
	match       *match
	entries     []game.Entry
	cursor, top int
}

func (m *match) openHistory() {
	entries := m.shown.History()
	// A make-up is listed with the cycle that it belongs to.
	slices.SortStableFunc(entries, func(a, b game.Entry) int { return cmp.Or(a.At.Cycle-b.At.Cycle, a.At.Period-b.At.Period) })
	m.Panel = &history{match: m, entries: entries, cursor: len(entries) - 1}
}

func (h *history) Title() string { return "History: pick what was wrong" }

func (h *history) Hints() []widget.Hint {
	return []widget.Hint{{Key: "↑↓", Does: "event"}, {Key: "←→", Does: "cycle"}, {Key: "enter", Does: "correct it"}, {Key: "home", Does: "set-up"}, {Key: "esc", Does: "back"}}
}

func (h *history) Key(k tea.KeyMsg) bool {
	switch {
	case k.Type == tea.KeyEsc, h.match.usualKey(k) == "h":
		return true
	case k.Type == tea.KeyEnter:
		return h.correct()
	case k.Type == tea.KeyLeft:
		h.cursor = h.cycleStart(max(h.cursor-1, 0))
	case k.Type == tea.KeyRight:
		for place := h.entries[h.cursor].At.Name(); h.cursor < len(h.entries)-1 && h.entries[h.cursor].At.Name() == place; {
			h.cursor++
		}
	default:
		widget.Move(k, &h.cursor, len(h.entries))
	}
	return false
}

func (h *history) cycleStart(i int) int {
	return slices.IndexFunc(h.entries, func(e game.Entry) bool { return e.At.Name() == h.entries[i].At.Name() })
}

func (h *history) Click(row int) bool {
	h.cursor = min(h.top+row, len(h.entries)-1)
	return h.correct()
}

func (h *history) correct() bool {
	if e := h.entries[h.cursor]; e.Verb == game.Start {
		h.match.editSetup()
	} else {
		correction{history: h, entry: e}.open()
	}
	return true
}

func (h *history) View(width, height int) []string {
	nameWidth := len("Cycle 20 ")
	for _, e := range h.entries {
		nameWidth = min(max(nameWidth, flow.Width(e.At.Title)+1), width/3)
	}
	return widget.List(len(h.entries), h.cursor, &h.top, width, height, func(i int) (lead, text string) {
		e, cycle := h.entries[i], ""
		switch {
		case e.Verb == game.Start:
			cycle = "Set-up"
		case i == h.top || h.entries[i-1].At.Name() != e.At.Name():
			name := []rune(e.At.Name())
			cycle = strings.ToUpper(string(name[0])) + string(name[1:])
		}
		if text = e.Did; e.Gone {
			text = "(taken out) " + text
		}
		return flow.Fit(cycle, nameWidth) + theme.Muted.Write(fmt.Sprintf("%4s ", e.ID)), text
	})
}

// correcting reports whether the history, or a correction from it, is open.
func (m *match) correcting() bool {
	switch m.Panel.(type) {
	case *history, *correctionMenu, *widget.Card:
		return true
	}
	return false
}
