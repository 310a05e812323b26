package widget

import (
	"fmt"

	tea "github.com/charmbracelet/bubbletea"

	"dais/ui/internal/theme"
)

// Scroll is a position in more rows than fit.
type Scroll struct {
	// Top is the first row shown. View keeps it in range.
	Top int
	// shown is how many rows the last view had.
	shown int
}

// Key scrolls by half a view, since a reader's hand has no time for more
// presses than that, and reports whether the key was one that scrolls.
func (s *Scroll) Key(k tea.KeyMsg) bool {
	half := max(s.shown/2, 1)
	step, ok := map[tea.KeyType]int{tea.KeyUp: -half, tea.KeyDown: half, tea.KeyPgUp: -s.shown, tea.KeyPgDown: s.shown}[k.Type]
	s.Top += step
	return ok
}

// Room is how many of total rows a view of this height shows. If they do not
// all fit, its last row says so.
func Room(total, height int) int {
	if total <= height {
		return total
	}
	return max(height-1, 1)
}

// View returns the rows in view.
func (s *Scroll) View(rows []string, height int) []string {
	s.shown = Room(len(rows), height)
	s.Top = max(0, min(s.Top, len(rows)-s.shown))
	if s.shown == len(rows) {
		return rows
	}
	sign := theme.Muted.Write(fmt.Sprintf("↑ %d above", s.Top))
	if below := len(rows) - s.Top - s.shown; below > 0 {
		sign = theme.Accent.Write(fmt.Sprintf("↓ %d more", below))
	}
	return append(rows[s.Top:s.Top+s.shown:s.Top+s.shown], sign)
}

// Page is a panel of text to read. Any key that does not scroll closes it.
type Page struct {
	Heading string
	Rows    func(width int) []string
	Scroll
}

// Title implements Panel.
func (p *Page) Title() string { return p.Heading }

// Hints implements Panel.
func (p *Page) Hints() []Hint { return []Hint{{"↑↓", "scroll"}, {"esc", "back"}} }

// Key implements Panel.
func (p *Page) Key(k tea.KeyMsg) bool { return !k.Paste && !p.Scroll.Key(k) }

// View implements Panel.
func (p *Page) View(width, height int) []string { return p.Scroll.View(p.Rows(width), height) }
