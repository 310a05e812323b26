package widget

import (
	"strings"

	tea "github.com/charmbracelet/bubbletea"

	"dais/ui/internal/flow"
	"dais/ui/internal/theme"
)

// Prompt asks for a line of text.
type Prompt struct {
	Heading, Intro string
	Input          *Input
	// Optional lets the answer be empty.
	Optional bool
	Done     func(text string)
}

// Title implements Panel.
func (p *Prompt) Title() string { return p.Heading }

// Hints implements Panel.
func (p *Prompt) Hints() []Hint { return []Hint{{"enter", "done"}, {"esc", "back"}} }

// Key implements Panel.
func (p *Prompt) Key(k tea.KeyMsg) bool {
	if text := strings.TrimSpace(p.Input.Value()); k.Type == tea.KeyEnter && (text != "" || p.Optional) {
		p.Done(text)
		return true
	}
	p.Input.Key(k)
	return k.Type == tea.KeyEsc
}

// View implements Panel.
func (p *Prompt) View(width, _ int) []string {
	return append(flow.Paragraph(p.Intro, width, theme.Plain), "", theme.Accent.Write("▸ ")+p.Input.View(width-2))
}
