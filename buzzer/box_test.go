//go:build unix

package buzzer

import (
	"fmt"
	"math/rand/v2"
	"slices"
	"strings"
	"testing"
	"time"

	"dais/buzzer/internal/emulate"
)

func TestSameSeatBuzzesAgainRightAfterARuling(t *testing.T) {
	b, c := connect(t, "default")
	for turn := range 200 {
		b.Show(State{Open: true, Turn: turn})
		c.say(t, "3\n")
		b.wantPress(3)
	}
	must(t, b.Close())
	c.unplug()
	if c.device.Heard != "" {
		t.Errorf("the default profile sent %q", c.device.Heard)
	}
}

func TestFirstEligiblePressWinsEveryBurst(t *testing.T) {
	b, c := connect(t, "default")
	random := rand.New(rand.NewPCG(1, 2))
	var latest time.Time
	for turn := range 10_000 {
		state := State{Open: true, Turn: turn, Barred: [][]int{nil, {1, 2, 3, 4}, {5, 6, 7, 8}}[turn%3]}
		b.Show(state)
		var burst string
		var sent, got []int
		for _, i := range random.Perm(8)[:5+random.IntN(4)] {
			sent, burst = append(sent, i+1), burst+fmt.Sprintf("%d\r\n", i+1)
		}
		cut := random.IntN(len(burst))
		c.say(t, burst[:cut])
		c.say(t, burst[cut:])
		for range sent {
			press, _ := b.next().(Press)
			if press.At.Before(latest) {
				t.Fatalf("burst %d: %+v is stamped before %v", turn, press, latest)
			}
			got, latest = append(got, press.Button), press.At
		}
		// With every press there and in order, the first eligible one is first.
		if !slices.Equal(got, sent) {
			t.Fatalf("burst %d with %v barred: got %v, want %v", turn, state.Barred, got, sent)
		}
	}
}

func TestPressesWaitForASlowReceiver(t *testing.T) {
	b := newBench(t)
	c := b.plug("tty0", "default")
	b.open("tty0", writeProfile(t, "debounce_ms = 0\n[receive]\npress = '{button}'"))
	b.wantConnected("tty0")
	// This is more than a pty holds, so the write ends only if the box keeps reading.
	const rounds = 20_000
	c.say(t, strings.Repeat("1\n2\n", rounds))
	for i := range 2 * rounds {
		b.wantPress(1 + i%2)
	}
}

func TestLineNoiseMakesNoBuzz(t *testing.T) {
	b, c := connect(t, "default")
	b.Show(State{Open: true})
	random := rand.NewChaCha8([32]byte{1})
	noise := make([]byte, 64)
	for range 1000 {
		_, _ = random.Read(noise)
		// A number that chance leaves alone on a line is a press by definition.
		c.say(t, strings.NewReplacer("\n", "\n\xfe", "\r", "\r\x00").Replace(string(noise)))
	}
	c.say(t, "\n0\n-3\n3.5\n3 4\nseat 3\n\x1b[3\n100\n"+strings.Repeat(" ", 5000)+"3\n7\n")
	b.wantPress(7)
}

func TestCloseEndsTheEventsAndPutsTheLampOut(t *testing.T) {
	b, c := connect(t, "rpi-gameshow")
	b.Show(State{Floor: 2})
	c.await(t, "lamp 2 lights", func(d *emulate.Device) bool { return d.Lit[2] })
	must(t, b.Close())
	if event, open := <-b.Events(); open {
		t.Errorf("got %+v after Close", event)
	}
	c.await(t, "the lamp goes out", func(d *emulate.Device) bool { return len(d.Lit) == 0 })
	b.Show(State{Open: true})
}

func TestBoxThatTakesNoBytesIsStillReadAndClosed(t *testing.T) {
	b := newBench(t)
	c := b.plug("tty0", "default")
	must(t, c.master.SetReadDeadline(time.Now()))
	c.listening.Wait()
	b.open("tty0", writeProfile(t, "[receive]\npress = '{button}'\n[send]\narm = '"+strings.Repeat("x", 2000)+"'"))
	b.wantConnected("tty0")
	for turn := range 400 {
		b.Show(State{Open: true, Turn: turn})
		c.say(t, "3\n")
		b.wantPress(3)
	}
	must(t, b.Close())
}

func TestKeyboardOpensNoPort(t *testing.T) {
	b := newBench(t)
	b.open("missing", "keyboard")
	select {
	case event := <-b.Events():
		t.Errorf("got %+v", event)
	case <-time.After(50 * time.Millisecond):
	}
}

func BenchmarkByteToPress(b *testing.B) {
	box, c := connect(b, "default")
	for turn := 0; b.Loop(); turn++ {
		box.Show(State{Open: true, Turn: turn})
		c.say(b, "3\n")
		<-box.Events()
	}
}
