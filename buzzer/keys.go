package buzzer

import "time"

// A terminal reports no releases, so a held key is known only by its rhythm:
// one long delay, then quick repeats. Both limits leave some slack over the
// defaults of X11, macOS and Windows.
const (
	repeatDelay = 750 * time.Millisecond
	repeatGap   = 150 * time.Millisecond
)

// Keys tells fresh presses from auto-repeat, for a box that types digits. Give
// it every digit, whatever the phase of the game. The zero value is ready to use.
type Keys struct {
	last    map[int]time.Time
	delayed int // the button whose first repeat may be still to come
}

// Press reports whether a digit is a fresh press. A second press within 750 ms
// of the first looks just like the first repeat, and is not counted; a third is.
func (k *Keys) Press(button int, at time.Time) bool {
	limit := repeatGap
	if k.delayed == button {
		limit = repeatDelay
	}
	previous, seen := k.last[button]
	fresh := !seen || at.Sub(previous) > limit
	if k.last == nil {
		k.last = map[int]time.Time{}
	}
	k.last[button] = at
	// Only the latest key to go down repeats.
	if fresh {
		k.delayed = button
	} else if k.delayed == button && at.Sub(previous) > repeatGap {
		k.delayed = 0
	}
	return fresh
}
