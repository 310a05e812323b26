// Package widget has the parts that the console's screens are built from.
package widget

import (
	"strings"

	"github.com/charmbracelet/bubbles/cursor"
	"github.com/charmbracelet/bubbles/textinput"
	tea "github.com/charmbracelet/bubbletea"

	"dais/packets"
	"dais/ui/internal/flow"
	"dais/ui/internal/theme"
)

// Panel takes over a screen's main pane and its keys for a while.
type Panel interface {
	// Key handles a key, and reports whether that closes the panel.
	Key(tea.KeyMsg) (closed bool)
	Title() string
	View(width, height int) []string
	Hints() []Hint
}

// Clickable is a panel whose rows can be clicked.
type Clickable interface {
	Click(row int) (closed bool)
}

// Host holds the panel that is open, if any.
type Host struct{ Panel Panel }

// Key passes a key to the panel. A panel may open another as it closes.
func (h *Host) Key(k tea.KeyMsg) {
	if p := h.Panel; p.Key(k) && h.Panel == p {
		h.Panel = nil
	}
}

// Click passes a click on one of its rows to the panel.
func (h *Host) Click(row int) {
	p := h.Panel
	if c, ok := p.(Clickable); ok && c.Click(row) && h.Panel == p {
		h.Panel = nil
	}
}

// Hint names a key by what it does now.
type Hint struct{ Key, Does string }

const hintGap = "  "

// HintsThatFit writes hints from the first, each whole, until width is used up.
func HintsThatFit(hints []Hint, width int) string {
	var shown []string
	for _, h := range hints {
		if width -= flow.Width(h.Key + " " + h.Does); width < 0 {
			break
		}
		shown, width = append(shown, theme.Accent.Write(h.Key)+" "+h.Does), width-len(hintGap)
	}
	return strings.Join(shown, hintGap)
}

// HintLine is HintsThatFit, except that the last, which is the way out, is always kept.
func HintLine(hints []Hint, width int) string {
	last := HintsThatFit(hints[len(hints)-1:], width)
	return strings.TrimLeft(HintsThatFit(hints[:len(hints)-1], width-flow.Width(last)-len(hintGap))+hintGap+last, " ")
}

// Input is a line of text being typed.
type Input struct{ model textinput.Model }

// NewInput returns an input that holds text.
func NewInput(text string) *Input {
	in := &Input{textinput.New()}
	// A blinking cursor would keep an idle console busy.
	in.model.Cursor.SetMode(cursor.CursorStatic)
	in.model.Focus()
	in.Set(text)
	return in
}

// Value returns the text.
func (in *Input) Value() string { return in.model.Value() }

// Set replaces the text, and moves the cursor to its end.
func (in *Input) Set(text string) {
	in.model.SetValue(text)
	in.model.CursorEnd()
}

// Key edits the text. A pasted column of names becomes a list.
func (in *Input) Key(k tea.KeyMsg) {
	if k.Paste {
		lines := strings.FieldsFunc(string(k.Runes), func(r rune) bool { return r == '\n' || r == '\r' })
		k.Runes = []rune(packets.Clean(strings.Join(lines, ", ")))
	}
	in.model, _ = in.model.Update(k)
}

// View shows the part of the text around the cursor. The model's own view
// loses the cursor under NO_COLOR.
func (in *Input) View(width int) string {
	runes, at := []rune(in.Value()+" "), in.model.Position()
	before := flow.TrimLeft(string(runes[:at]), width-2)
	return flow.Trim(before+theme.Selected.Write(string(runes[at]))+string(runes[at+1:]), width)
}
