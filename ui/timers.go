package ui

import (
	"fmt"
	"time"

	"dais/game"
)

// timers prompt the moderator. None of them ever rules.
type timers struct {
	// ends is when the countdown runs out, or zero if there is none.
	ends  time.Time
	label string
	rung  bool

	// read is how long the tossup has been read for, not counting the stretch
	// that began at readingSince. readAtBuzz is what it was at the last buzz.
	read, readAtBuzz time.Duration
	readingSince     time.Time

	// expired is the period whose time running out has been announced.
	expired int
}

func (t *timers) turnOver(before, now game.View, at time.Time) {
	t.read, t.readingSince = t.readingTime(at), time.Time{}
	if now.Floor != 0 {
		t.readAtBuzz = t.read
	}
	if before.Reading.Title != now.Reading.Title {
		t.read = 0
	}
	if now.Allows(game.Buzz) {
		t.readingSince = at
	}
	// A substitution in a timeout does not lengthen it.
	if before.Phase == game.PhaseBreak && now.Phase == game.PhaseBreak && before.Stage == now.Stage {
		return
	}
	if t.ends = (time.Time{}); !now.Countdown.AfterReading {
		t.startCountdown(now.Countdown, at)
	}
}

func (t *timers) readingTime(now time.Time) time.Duration {
	if t.readingSince.IsZero() {
		return t.read
	}
	return t.read + now.Sub(t.readingSince)
}

func (t *timers) startCountdown(c game.Countdown, now time.Time) {
	if c.Length > 0 {
		t.ends, t.label, t.rung = now.Add(c.Length), c.Label, false
	}
}

func (m *match) countdownText() string {
	switch left := m.timers.ends.Sub(m.app.now()); {
	case m.timers.ends.IsZero():
		return ""
	case left <= 0:
		return "TIME"
	default:
		return fmt.Sprintf("%d s %s", (left+time.Second-1)/time.Second, m.timers.label)
	}
}

// scheduleTick wakes the console when a number on the screen next changes.
func (m *match) scheduleTick() {
	nextSecond := func(left time.Duration) { m.app.wakeIn((left-1)%time.Second + time.Millisecond) }
	if left := m.timers.ends.Sub(m.app.now()); !m.timers.ends.IsZero() && !m.timers.rung {
		nextSecond(max(left, 1))
	}
	if c := m.table.Clock(); c != nil && c.Running {
		nextSecond(c.Left())
	}
	if due := m.guide.due; !due.IsZero() {
		m.app.wakeIn(due.Sub(m.app.now()))
	}
	if m.table.SaveError() != nil {
		m.app.wakeIn(time.Second)
	}
}

func (m *match) tick() {
	m.table.Tick()
	if due := m.guide.due; !due.IsZero() && !m.app.now().Before(due) {
		m.simulateBuzz()
	}
	if t := &m.timers; !t.ends.IsZero() && !t.rung && !m.app.now().Before(t.ends) {
		t.rung = true
		m.app.ring()
	}
}
