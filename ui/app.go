package ui

import (
	"fmt"
	"io"
	"strings"
	"time"

	tea "github.com/charmbracelet/bubbletea"

	"dais/buzzer"
	"dais/ui/internal/flow"
	"dais/ui/internal/keymap"
	"dais/ui/internal/prefs"
	"dais/ui/internal/theme"
	"dais/ui/internal/viewer"
)

// The smallest terminal that holds a question, its answer and the score.
const (
	minWidth  = 40
	minHeight = 12
)

// screen is what fills the terminal: the welcome, the set-up form or a match.
type screen interface {
	key(tea.KeyMsg)
	click(x, y int)
	view(width, height int) []string
}

// app is the root model. It only routes messages to the screen.
type app struct {
	screen screen
	// match is the game that is open. It stays so behind the set-up form.
	match   *match
	box     boxLink
	prefs   prefs.Prefs
	hotkeys []hotkey
	keys    keymap.Map
	// keysTrouble says why the keys file was not used.
	keysTrouble error
	// pace is the moderator's, so it outlasts a match.
	pace pace
	// saved is the path of the last game that was open.
	saved  string
	roster roster
	// audience is the scoreboard.
	audience audience
	viewer   *viewer.Viewer

	now           func() time.Time
	ports         func() ([]string, error)
	terminal      io.Writer
	width, height int
	pending       []tea.Cmd
	// alarm is when the next tick is due, or zero.
	alarm time.Time
}

// Messages of the console's own.
type (
	tickMsg time.Time
	// doneMsg brings the result of background work back to the console's goroutine.
	doneMsg func()
)

func newApp(terminal io.Writer) *app {
	a := &app{prefs: prefs.Load(), viewer: viewer.New(viewer.System()), now: time.Now, ports: buzzer.Ports, terminal: terminal}
	a.keys, a.keysTrouble = keymap.Load()
	a.hotkeys = hotkeys(a.keys)
	return a
}

// later queues work for Bubble Tea to run in the background.
func (a *app) later(cmd tea.Cmd) { a.pending = append(a.pending, cmd) }

func (a *app) flush() tea.Cmd {
	if a.match != nil {
		a.match.settle()
	}
	a.audience.publish()
	cmds := a.pending
	a.pending = nil
	return tea.Batch(cmds...)
}

// Init implements tea.Model.
func (a *app) Init() tea.Cmd { return a.flush() }

// Update implements tea.Model.
func (a *app) Update(msg tea.Msg) (tea.Model, tea.Cmd) {
	switch msg := msg.(type) {
	case tea.WindowSizeMsg:
		a.width, a.height = msg.Width, msg.Height
	case tea.KeyMsg:
		for _, k := range singleKeys(msg) {
			if k.Type == tea.KeyCtrlC {
				return a, tea.Quit
			}
			a.screen.key(k)
		}
	case tea.MouseMsg:
		a.mouse(msg)
	case boxMsg:
		a.fromBox(msg)
	case tickMsg:
		if time.Time(msg).Equal(a.alarm) {
			a.alarm = time.Time{}
		}
		if a.match != nil {
			a.match.tick()
		}
	case doneMsg:
		msg()
	}
	return a, a.flush()
}

// singleKeys undoes the terminal's merging of keys typed quickly: several
// letters in one message, or esc and a letter as alt. A paste stays whole.
func singleKeys(k tea.KeyMsg) (keys []tea.KeyMsg) {
	if k.Paste {
		return []tea.KeyMsg{k}
	}
	if k.Alt && (k.Type == tea.KeyRunes || k.Type == tea.KeyEsc || k.Type == tea.KeySpace) {
		keys, k.Alt = append(keys, tea.KeyMsg{Type: tea.KeyEsc}), false
	}
	if k.Type == tea.KeyCtrlJ {
		k.Type = tea.KeyEnter
	}
	if k.Type != tea.KeyRunes {
		return append(keys, k)
	}
	for _, r := range k.Runes {
		keys = append(keys, tea.KeyMsg{Type: tea.KeyRunes, Runes: []rune{r}})
	}
	return keys
}

func (a *app) mouse(msg tea.MouseMsg) {
	switch {
	case msg.Action != tea.MouseActionPress:
	case msg.Button == tea.MouseButtonLeft:
		a.screen.click(msg.X, msg.Y)
	case msg.Button == tea.MouseButtonWheelUp:
		a.screen.key(tea.KeyMsg{Type: tea.KeyPgUp})
	case msg.Button == tea.MouseButtonWheelDown:
		a.screen.key(tea.KeyMsg{Type: tea.KeyPgDown})
	}
}

func (a *app) fromBox(msg boxMsg) {
	if msg.from != a.box.box {
		return
	}
	a.later(a.box.listen())
	switch e := msg.event.(type) {
	case buzzer.Status:
		a.box.status = e
	case buzzer.Press:
		if a.match != nil && a.screen == screen(a.match) {
			a.match.press(e)
		}
	}
}

// wakeIn asks for a tick, unless one comes sooner. An idle console has none.
func (a *app) wakeIn(d time.Duration) {
	due := a.now().Add(d)
	if a.alarm.IsZero() || due.Before(a.alarm.Add(-10*time.Millisecond)) {
		a.alarm = due
		a.later(tea.Tick(d, func(time.Time) tea.Msg { return tickMsg(due) }))
	}
}

func (a *app) ring() {
	if a.prefs.Bell {
		a.later(func() tea.Msg {
			// A terminal that takes no bell has worse to show for it.
			_, _ = io.WriteString(a.terminal, "\a")
			return nil
		})
	}
}

// View implements tea.Model.
func (a *app) View() string {
	// A terminal that reports no size is taken to have the usual one.
	width, height := a.width, a.height
	if width == 0 || height == 0 {
		width, height = 80, 24
	}
	if width < minWidth || height < minHeight {
		text := fmt.Sprintf("Dais needs a window of %d×%d, and this is %d×%d.", minWidth, minHeight, width, height)
		return strings.Join(flow.Rows(flow.Paragraph(text, width, theme.Plain), height), "\n")
	}
	return strings.Join(flow.Rows(a.screen.view(width, height), height), "\n")
}
