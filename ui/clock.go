package ui

import (
	"fmt"
	"slices"

	tea "github.com/charmbracelet/bubbletea"

	"dais/game"
	"dais/ui/internal/theme"
)

func (m *match) isTimed() bool { return m.table.Clock() != nil && !m.isOver() }

func (m *match) clockText() string {
	switch c := m.table.Clock(); {
	case !m.isTimed():
		return ""
	case c.Millis == 0:
		return theme.Alarm.Write(" 0:00")
	case c.Running:
		return theme.Strong.Write(fmt.Sprintf("%5s", c))
	default:
		return theme.Accent.Write(fmt.Sprintf("stopped %5s", c))
	}
}

func (m *match) toggleClock() {
	c := m.table.Clock()
	switch {
	case m.timeIsOut():
		m.tell("The clock has run out. To give it more time, type :CLOCK set 0:30")
	case c != nil && c.Running:
		m.do(game.Command{Verb: game.SetClock, Clock: game.ClockStop})
	default:
		m.do(game.Command{Verb: game.SetClock, Clock: game.ClockStart})
	}
}

// timeIsOut reports whether the clock has run out, and the period is yet to be ended.
func (m *match) timeIsOut() bool {
	c := m.table.Clock()
	return c != nil && c.Millis == 0 && m.table.View().Allows(game.EndPeriod)
}

// watchClock rings once when time runs out.
func (m *match) watchClock() {
	switch c := m.table.Clock(); {
	case c == nil:
	case c.Millis > 0 && m.timers.expired == c.Period:
		m.timers.expired = 0
	case m.timeIsOut() && m.timers.expired != c.Period:
		m.timers.expired = c.Period
		m.app.ring()
	}
}

// expiryAlert asks what only the moderator knows. It leaves the question on
// the screen, since they may be in the middle of reading it.
func (m *match) expiryAlert() string {
	switch {
	case !m.timeIsOut():
		return ""
	case m.table.View().Period.Untouched:
		return "TIME. Had you begun this question? y: finish it. n: end the period now."
	}
	return "TIME. Play out this cycle, and the period ends with it."
}

// clockAlert is for play that is going on without its clock.
func (m *match) clockAlert() string {
	if c, v := m.table.Clock(), m.table.View(); c != nil && !c.Running && c.Millis > 0 && v.Phase != game.PhaseBreak && !v.Period.ClockHeld {
		return "The clock is stopped: " + m.keyFor("c") + " starts it."
	}
	return ""
}

// expiryKey takes the answer to expiryAlert.
func (m *match) expiryKey(k tea.KeyMsg) (taken bool) {
	name := keyName(k)
	if name != "y" && name != "n" || m.lens != lensNow || !m.timeIsOut() || !m.table.View().Period.Untouched {
		return false
	}
	m.do(game.Command{Verb: game.EndPeriod, Started: name == "y"})
	return true
}

// callTimeBefore records that time ran out, ahead of the moderator's next
// command of play. Playing on says that the cycle had begun.
func (m *match) callTimeBefore(c game.Command) {
	plays := []game.Verb{game.Buzz, game.Right, game.Wrong, game.Neg, game.Bonus, game.Confer, game.EndTossup, game.Pass}
	if !m.timeIsOut() || !slices.Contains(plays, c.Verb) {
		return
	}
	if _, _, _, err := m.table.Game().Do(c); err == nil {
		// It cannot be refused, since timeIsOut found that it applies.
		_, _ = m.table.Do(game.Command{Verb: game.EndPeriod, Started: true})
	}
}
