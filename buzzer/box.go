package buzzer

import (
	"cmp"
	"context"
	"slices"
	"sync"
	"sync/atomic"
	"time"

	"dais/buzzer/internal/driver"
	"dais/buzzer/internal/port"
)

// Config says where a box is and how it speaks.
type Config struct {
	Port    string
	Baud    int // 0 for the profile's
	Profile Profile
}

// Ports returns the serial ports present, the likeliest first. It opens none.
func Ports() ([]string, error) {
	found, err := port.List()
	return port.Names(found), err
}

// A Box is a buzzer box that is kept connected. Its methods may be called from
// any goroutine.
type Box struct {
	events  chan Event
	state   atomic.Pointer[driver.State]
	changed chan struct{}
	stop    context.CancelFunc
	running sync.WaitGroup
}

// Open returns at once. It connects, and after a loss reconnects, in the
// background, and reports how that goes by [Status] events. A keyboard profile
// opens nothing and gives no events.
func Open(config Config) *Box {
	return open(config, port.List, 200*time.Millisecond)
}

func open(config Config, list port.Lister, retry time.Duration) *Box {
	ctx, stop := context.WithCancel(context.Background())
	b := &Box{events: make(chan Event), changed: make(chan struct{}, 1), stop: stop}
	b.state.Store(&driver.State{})
	inbox := make(chan Event)
	b.running.Go(func() { relay(inbox, b.events, ctx.Done()) })
	if !config.Profile.Keyboard() {
		spec := config.Profile.spec()
		l := link{
			box: b, spec: spec, out: inbox, retry: retry,
			finder: port.NewFinder(config.Port, cmp.Or(config.Baud, spec.Baud), list),
		}
		b.running.Go(func() { l.run(ctx) })
	}
	return b
}

// Events returns the channel of presses and status changes. [Box.Close] closes it.
func (b *Box) Events() <-chan Event { return b.events }

// Show tells the box the state of the game, from which it is re-armed and its
// lamps are set, now and after a reconnection. It never blocks, and showing the
// same state again does nothing.
func (b *Box) Show(state State) {
	state.Barred = slices.Clone(state.Barred)
	b.state.Store((*driver.State)(&state))
	select {
	case b.changed <- struct{}{}:
	default:
	}
}

// Close puts the lamps out and releases the port. It may be called again.
func (b *Box) Close() error {
	b.stop()
	b.running.Wait()
	return nil
}
