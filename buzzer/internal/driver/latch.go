package driver

import (
	"slices"
	"time"

	"dais/buzzer/internal/spec"
)

const (
	// claimWait is how long a press may hold the box without being given the
	// floor. It frees the box from a button that belongs to no seat.
	claimWait = 500 * time.Millisecond
	// heldWindow is how soon after a re-arm a box names a button that never came up.
	heldWindow = 80 * time.Millisecond
	// failurePause spaces the tries while the box says that it cannot re-arm.
	failurePause = 25 * time.Millisecond
	// A command that gets no answer at all is sent answerTries times.
	answerWait  = 500 * time.Millisecond
	answerTries = 4
)

// A latch re-arms a box that stops at the first press. The rule is that the box
// is armed whenever nobody has the floor, in a bonus or a break too, so that no
// old press is waiting in it when a tossup opens.
type latch struct {
	spec   *spec.Spec
	holder int   // the button on which the box latched, or 0 if none is known
	barred []int // the buttons that the box itself has been told to ignore

	owed      bool      // a command is to be sent, once nobody has the floor
	notBefore time.Time // and not before this time

	// One command is in flight at a time, so that each answer has one meaning.
	answerBy time.Time // zero when none is
	barring  int       // the button that it bars, or 0 for a plain re-arm
	tries    int

	leaner   int       // the button whose latest press could not count
	leanedAt time.Time // when the box was last freed from it
}

func (l *latch) show(old, next State) {
	moved := next.Turn != old.Turn || next.Open != old.Open || old.Floor != 0 && next.Floor == 0
	switch {
	case l.holder != 0 && (moved || !next.takes(l.holder)):
	case len(l.barred) > 0 && !l.barsHold(next):
	case moved && len(l.barred) == 0:
	default:
		// This includes a box armed with the right bars: re-arming would lift them.
		return
	}
	l.owed, l.notBefore = true, time.Time{}
}

// barsHold reports whether all whom the box ignores are still locked out.
func (l *latch) barsHold(state State) bool {
	return state.Open && !slices.ContainsFunc(l.barred, state.takes)
}

// pressed takes a press message, and reports whether someone pressed just now.
func (l *latch) pressed(button int, state State, at time.Time) bool {
	if !l.spec.Latches() {
		return true
	}
	if l.spec.FailsAsPress && l.inFlight() {
		if button != l.holder {
			l.holder = 0 // a bar might now fall on the wrong player
		}
		l.refused(at)
		return false
	}
	// A box that confirms only with every button up cannot repeat a held one.
	held := !l.spec.FailsAsPress && button == l.leaner && at.Sub(l.leanedAt) < heldWindow
	l.holder, l.owed, l.notBefore = button, true, time.Time{}
	if state.takes(button) && !held {
		l.leaner, l.notBefore = 0, at.Add(claimWait)
	} else {
		l.leaner, l.leanedAt = button, at
	}
	return !held && button != state.Floor
}

func (l *latch) inFlight() bool { return !l.answerBy.IsZero() }

// ready takes the box's word that it is armed.
func (l *latch) ready(state State) {
	if l.inFlight() {
		l.done(state)
	}
}

func (l *latch) done(state State) {
	if l.barring == 0 {
		l.barred = nil
	}
	l.holder, l.answerBy, l.tries = 0, time.Time{}, 0
	l.owed, l.notBefore = len(l.barred) > 0 && !l.barsHold(state), time.Time{}
}

func (l *latch) refused(at time.Time) {
	if l.inFlight() {
		l.answerBy, l.tries = time.Time{}, 0
		l.owed, l.notBefore = true, at.Add(failurePause)
	}
}

func (l *latch) output(state State, now time.Time) []byte {
	if l.inFlight() && !now.Before(l.answerBy) {
		// The command may have arrived all the same, so the holder is in doubt.
		l.holder, l.answerBy = 0, time.Time{}
		l.owed = l.owed || l.tries < answerTries
	}
	if !l.wanted(state) || now.Before(l.notBefore) {
		return nil
	}
	if l.holder != 0 && l.holder == l.leaner {
		l.leanedAt = now
	}
	command := l.choose(state)
	l.owed, l.answerBy = false, now.Add(answerWait)
	l.tries++
	if !l.spec.Answers {
		l.done(state)
	}
	return command
}

func (l *latch) wanted(state State) bool {
	return l.spec.Latches() && l.owed && state.Floor == 0 && !l.inFlight()
}

// choose prefers the box's own bar, after which leaning on that button is harmless.
func (l *latch) choose(state State) []byte {
	l.barring = 0
	if len(l.spec.Bar) == 0 || l.holder == 0 || !state.bars(l.holder) || !l.barsHold(state) {
		return l.spec.Arm
	}
	l.barring = l.holder
	if !slices.Contains(l.barred, l.holder) {
		l.barred = append(l.barred, l.holder)
	}
	return l.spec.Bar
}

func (l *latch) due(state State) time.Time {
	if l.wanted(state) {
		return l.notBefore
	}
	return l.answerBy
}
