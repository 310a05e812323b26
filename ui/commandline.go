package ui

import (
	"regexp"
	"slices"
	"strconv"
	"strings"

	tea "github.com/charmbracelet/bubbletea"

	"dais/game"
	"dais/ui/internal/flow"
	"dais/ui/internal/theme"
	"dais/ui/internal/widget"
)

// commandLine is where commands are typed.
type commandLine struct {
	// input is nil while the line is closed.
	input *widget.Input
	// past holds what was entered, and recalled is the index being shown.
	past     []string
	recalled int
	// choices are what tab is going through.
	choices []string
}

func (m *match) openLine() { m.openLineWith("") }

func (m *match) openLineWith(text string) {
	m.line.input, m.line.recalled, m.line.choices = widget.NewInput(text), len(m.line.past), nil
	m.note = styled{}
}

func (m *match) lineKey(k tea.KeyMsg) {
	l := &m.line
	if m.note = (styled{}); k.Type != tea.KeyTab {
		l.choices = nil
	}
	switch k.Type {
	case tea.KeyEsc:
		l.input = nil
	case tea.KeyEnter:
		m.enterLine()
	case tea.KeyTab:
		l.complete(m.v)
	case tea.KeyUp:
		l.recall(-1)
	case tea.KeyDown:
		l.recall(1)
	case tea.KeyPgUp:
		l.input.Set(stepNumber(l.input.Value(), 1))
	case tea.KeyPgDown:
		l.input.Set(stepNumber(l.input.Value(), -1))
	default:
		l.input.Key(k)
	}
}

// enterLine leaves a refused command on the line, to be put right.
func (m *match) enterLine() {
	l := &m.line
	text := strings.TrimSpace(l.input.Value())
	if text == "" {
		l.input = nil
		return
	}
	l.past = append(slices.DeleteFunc(l.past, func(s string) bool { return s == text }), text)
	l.recalled = len(l.past) - 1
	c, err := game.Parse(text)
	switch {
	case err != nil:
		m.refuse(err)
		return
	case c.Verb == game.Load:
		m.load(widget.TypedPath(c.Path, "."))
	case !m.do(m.withCursor(c)):
		return
	}
	l.input = nil
}

// withCursor gives a typed ruling the word that the cursor is on.
func (m *match) withCursor(c game.Command) game.Command {
	if c.Word.IsZero() && (c.Verb == game.Right || c.Verb == game.Wrong || c.Verb == game.Neg || c.Verb == game.Confer) && m.markable() {
		c.Word = m.marker.word
	}
	return c
}

func (l *commandLine) recall(step int) {
	l.recalled = max(0, min(l.recalled+step, len(l.past)))
	l.input.Set(append(slices.Clip(l.past), "")[l.recalled])
}

// complete takes the only choice, or the next of several.
func (l *commandLine) complete(v game.View) {
	if l.choices == nil {
		l.choices = game.Complete(l.input.Value(), v)
	}
	switch len(l.choices) {
	case 0:
	case 1:
		text := l.choices[0]
		if !strings.HasSuffix(text, "=") && !strings.HasSuffix(text, ":") {
			text += " "
		}
		l.input.Set(text)
		l.choices = nil
	default:
		l.input.Set(l.choices[(slices.Index(l.choices, l.input.Value())+1)%len(l.choices)])
	}
}

// stepNumber raises or lowers the number at the end of a line, or starts one.
// It is how numbers are entered when the box has the digit keys.
func stepNumber(text string, step int) string {
	digits := regexp.MustCompile(`\d*$`).FindString(text)
	n, _ := strconv.Atoi(digits)
	return strings.TrimSuffix(text, digits) + strconv.Itoa(max(n+step, 0))
}

// lineAdvice shows how the command being typed goes on.
func (m *match) lineAdvice(width int) string {
	text := m.line.input.Value()
	choices := m.line.choices
	if choices == nil {
		choices = game.Complete(text, m.v)
	}
	var advice []string
	word, _, more := strings.Cut(strings.TrimLeft(text, " "), " ")
	if verb := game.Verb(strings.ToUpper(word)); more && verb.Help() != "" {
		if advice = append(advice, verb.Usage()); choices == nil && !m.app.box.typesDigits {
			advice = append(advice, verb.Help())
		}
	}
	if m.app.box.typesDigits {
		advice = append(advice, "pgup/pgdn: a number")
	}
	if choices != nil {
		start := strings.LastIndex(text, " ") + 1
		tails := make([]string, len(choices))
		for i, c := range choices {
			tails[i] = c[min(start, len(c)):]
		}
		advice = append(advice, "tab: "+strings.Join(tails, " "))
	}
	return theme.Muted.Write(flow.Trim(strings.Join(advice, " · "), width))
}
