package driver

import (
	"time"

	"dais/buzzer/internal/decode"
)

// echoWindow is how long a box may take to repeat what it was sent.
const echoWindow = 100 * time.Millisecond

// A filter removes contact bounce and echoes.
type filter struct {
	window time.Duration
	edges  map[int]time.Time // each button's latest press or release
	echoes map[int]time.Time // until when its press may be our own bytes
}

func newFilter(window time.Duration) filter {
	return filter{window: window, edges: map[int]time.Time{}, echoes: map[int]time.Time{}}
}

// edge reports whether the button had been still for long enough. Each edge
// restarts the wait, so a box that repeats itself under a held button gives one press.
func (f *filter) edge(button int, at time.Time) bool {
	last, moved := f.edges[button]
	f.edges[button] = at
	return !moved || at.Sub(last) >= f.window
}

// newTurn lets every button buzz, however soon after its last press.
func (f *filter) newTurn() { clear(f.edges) }

// expectEchoes takes what our own output would mean if it came back.
func (f *filter) expectEchoes(signals []decode.Signal, now time.Time) {
	for _, signal := range signals {
		if signal.Kind == decode.Press {
			f.echoes[signal.Button] = now.Add(echoWindow)
		}
	}
}

func (f *filter) echoed(button int, at time.Time) bool {
	until := f.echoes[button]
	delete(f.echoes, button)
	return at.Before(until)
}
