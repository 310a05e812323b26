package widget

import (
	"slices"
	"strings"

	tea "github.com/charmbracelet/bubbletea"

	"dais/ui/internal/flow"
	"dais/ui/internal/theme"
)

// Item is a choice in a menu.
type Item struct {
	// Key, if set, chooses it at once.
	Key   string
	Label string
	// Detail stands muted after the label.
	Detail string
	Do     func()
}

// Menu is a list to choose from.
type Menu struct {
	Heading string
	// Intro is wrapped above the choices.
	Intro string
	Items []Item
	// Cursor is the index of the item that enter chooses.
	Cursor int
	// Back, if set, runs on esc.
	Back func()

	top, introRows int
	// sought is what has been typed to find an item, in a menu without keys.
	sought string
}

// Title implements Panel.
func (m *Menu) Title() string { return m.Heading }

// Hints implements Panel.
func (m *Menu) Hints() []Hint {
	return []Hint{{"↑↓", "move"}, {"enter", "choose"}, {"esc", "back"}}
}

// Key implements Panel.
func (m *Menu) Key(k tea.KeyMsg) bool {
	switch {
	case k.Paste:
	case k.Type == tea.KeyEsc:
		if m.Back != nil {
			m.Back()
		}
		return true
	case k.Type == tea.KeyEnter:
		return m.choose(m.Cursor)
	case Move(k, &m.Cursor, len(m.Items)):
		m.sought = ""
	case !slices.ContainsFunc(m.Items, func(i Item) bool { return i.Key != "" }):
		m.seek(string(k.Runes))
	default:
		return m.Shortcut(k)
	}
	return false
}

// seek moves to the first item whose label has what was typed, or else this key alone.
func (m *Menu) seek(key string) {
	for _, sought := range []string{m.sought + key, key} {
		has := func(i Item) bool { return strings.Contains(strings.ToLower(i.Label), strings.ToLower(sought)) }
		if i := slices.IndexFunc(m.Items, has); i >= 0 && key != "" {
			m.Cursor, m.sought = i, sought
			return
		}
	}
}

// Shortcut chooses the item that has this key, if one does.
func (m *Menu) Shortcut(k tea.KeyMsg) bool {
	for i, item := range m.Items {
		if !k.Paste && (strings.EqualFold(item.Key, k.String()) || item.Key == "space" && k.Type == tea.KeySpace) {
			return m.choose(i)
		}
	}
	return false
}

// DropDigitKeys is for when the digits belong to a buzzer box.
func (m *Menu) DropDigitKeys() {
	for i, item := range m.Items {
		m.Items[i].Key = strings.Trim(item.Key, "0123456789")
	}
}

// Click implements Clickable.
func (m *Menu) Click(row int) bool { return row >= m.introRows && m.choose(m.top+row-m.introRows) }

func (m *Menu) choose(i int) bool {
	if i >= len(m.Items) {
		return false
	}
	m.Items[i].Do()
	return true
}

// View implements Panel.
func (m *Menu) View(width, height int) []string {
	rows := flow.Paragraph(m.Intro, width, theme.Plain)
	if rows != nil {
		rows = append(rows[:min(len(rows), max(height-4, 1))], "")
	}
	m.introRows = len(rows)
	keyWidth, labelWidth := 0, 0
	for _, item := range m.Items {
		keyWidth = max(keyWidth, len(item.Key))
		if item.Detail != "" {
			labelWidth = min(max(labelWidth, flow.Width(item.Label)), width*3/5)
		}
	}
	return append(rows, List(len(m.Items), m.Cursor, &m.top, width, height-len(rows), func(i int) (string, string) {
		item := m.Items[i]
		lead, label := "", item.Label
		if keyWidth > 0 {
			lead = flow.Fit(theme.Accent.Write(item.Key), keyWidth+1)
		}
		if item.Detail != "" {
			label = flow.Fit(label, labelWidth) + "  " + item.Detail
		}
		return lead, label
	})...)
}

// Move handles the keys that move a cursor through n rows.
func Move(k tea.KeyMsg, cursor *int, n int) bool {
	const page = 10
	step, ok := map[tea.KeyType]int{
		tea.KeyUp: -1, tea.KeyDown: 1, tea.KeyShiftTab: -1, tea.KeyTab: 1,
		tea.KeyPgUp: -page, tea.KeyPgDown: page, tea.KeyHome: -n, tea.KeyEnd: n,
	}[k.Type]
	*cursor = max(0, min(*cursor+step, n-1))
	return ok
}

// List draws the rows around a cursor, and signs where there are more. top is
// the first row shown, and is kept between calls.
func List(n, cursor int, top *int, width, height int, row func(int) (lead, text string)) (rows []string) {
	*top = flow.Follow(*top, cursor, n, max(height, 1))
	for i := *top; i < min(n, *top+height); i++ {
		lead, text := row(i)
		sign, text := "  ", flow.Trim(text, width-flow.Width(lead)-4)
		switch {
		case i == cursor:
			sign, text = theme.Accent.Write("▸ "), theme.Selected.Write(" "+text+" ")
		case i == *top && i > 0:
			sign, text = theme.Muted.Write("↑ "), " "+text
		case i == *top+height-1 && i < n-1:
			sign, text = theme.Muted.Write("↓ "), " "+text
		default:
			text = " " + text
		}
		rows = append(rows, sign+lead+text)
	}
	return rows
}
