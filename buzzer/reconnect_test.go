//go:build unix

package buzzer

import (
	"fmt"
	"os"
	"runtime"
	"strings"
	"testing"
	"time"

	"dais/buzzer/internal/emulate"
)

func openFiles(t *testing.T) int {
	t.Helper()
	entries, err := os.ReadDir("/dev/fd")
	must(t, err)
	return len(entries)
}

func heardReset(d *emulate.Device) bool { return strings.Contains(d.Heard, "RESET\n") }

func TestHundredUnplugsLoseNothingAndLeakNothing(t *testing.T) {
	b := newBench(t)
	b.plug("warm-up", "default").unplug() // the runtime's poller keeps its descriptors
	goroutines, files := runtime.NumGoroutine(), openFiles(t)
	name := "tty0.uno"
	c := b.plug(name, "hengkp")
	b.open(name, "hengkp")
	for turn := range 100 {
		b.wantConnected(name)
		c.await(t, "the box is armed", heardReset)
		c.tap(1 + turn%6)
		b.wantPress(1 + turn%6)
		c.unplug()
		if err := b.wantDown(); !strings.Contains(err.Error(), "plug it back in") {
			t.Fatal(err)
		}
		b.Show(State{Open: true, Turn: turn})
		if turn%2 == 1 {
			name = fmt.Sprintf("tty%d.uno", turn)
		}
		c = b.plug(name, "hengkp")
	}
	must(t, b.Close())
	c.unplug()
	eventually(t, "every goroutine ends", func() bool { return runtime.NumGoroutine() <= goroutines })
	if now := openFiles(t); now > files {
		t.Errorf("%d files are open, and %d were before", now, files)
	}
}

func TestLampIsLitAgainAfterReconnecting(t *testing.T) {
	b, c := connect(t, "rpi-gameshow")
	b.Show(State{Floor: 4})
	c.unplug()
	c = b.plug("tty0", "rpi-gameshow")
	c.await(t, "lamp 4 lights", func(d *emulate.Device) bool { return d.Lit[4] })
}

func TestOtherDevicesAreNeverAdopted(t *testing.T) {
	b := newBench(t)
	c, before := b.plug("box.uno", "hengkp"), b.plug("a.uno", "hengkp")
	b.open("box.uno", "hengkp")
	b.wantConnected("box.uno")
	during := b.plug("b.uno", "hengkp")
	c.unplug()
	_ = b.wantDown()
	otherModel := b.plug("c.gps", "hengkp")
	b.plug("later.uno", "hengkp")
	b.wantConnected("later.uno")
	for _, other := range []*cable{before, during, otherModel} {
		if other.is(heardReset) {
			t.Errorf("%s was written to", other.path)
		}
	}
}

func TestDoubtfulPortIsOnlyListenedTo(t *testing.T) {
	b, c := connect(t, "hengkp")
	c.unplug()
	_ = b.wantDown()
	stranger := b.plug("tty1", "default")
	b.wantConnected("tty1")
	stranger.say(t, "$GPGGA,123519\r\n")
	b.Show(State{Open: true, Turn: 1})

	c = b.plug("tty2", "hengkp")
	b.wantConnected("tty2")
	c.do((*emulate.Device).Boot)
	c.await(t, "the box is armed once it has spoken", heardReset)
	if stranger.unplug(); stranger.device.Heard != "" {
		t.Errorf("the stranger was sent %q", stranger.device.Heard)
	}
}

func TestOldNameIsPreferredToADoubtfulPort(t *testing.T) {
	b, c := connect(t, "default")
	c.unplug()
	_ = b.wantDown()
	b.plug("tty1", "default")
	b.wantConnected("tty1")
	c = b.plug("tty0", "default")
	b.wantConnected("tty0")
	c.tap(2)
	b.wantPress(2)
}

func TestMissingPortIsReportedOnceAndAwaited(t *testing.T) {
	b := newBench(t)
	b.plug("other", "default")
	b.open("tty0", "default")
	if err := b.wantDown(); !strings.Contains(err.Error(), "there is no port") || !strings.Contains(err.Error(), b.path("other")) {
		t.Error(err)
	}
	time.Sleep(20 * time.Millisecond) // many attempts
	b.plug("tty0", "default")
	if event := b.next(); event != Event(Status{Port: b.path("tty0"), Connected: true}) {
		t.Errorf("got %+v", event)
	}
}

func TestUnusablePortsAreExplained(t *testing.T) {
	for want, prepare := range map[string]func(b *bench){
		"is not a serial port": func(b *bench) { must(t, os.WriteFile(b.path("tty0"), nil, 0o600)) },
		"not a serial port":    func(b *bench) { must(t, os.Mkdir(b.path("tty0"), 0o700)) },
		"not allowed":          func(b *bench) { must(t, os.WriteFile(b.path("tty0"), nil, 0)) },
		"in use by another": func(b *bench) {
			b.plug("tty0", "default")
			first := &bench{t: b.t, dir: b.dir}
			first.open("tty0", "default")
			first.wantConnected("tty0")
		},
	} {
		t.Run(want, func(t *testing.T) {
			if os.Geteuid() == 0 && !strings.Contains(want, "serial") {
				t.Skip("root may open any port")
			}
			b := newBench(t)
			prepare(b)
			b.open("tty0", "default")
			if err := b.wantDown(); !strings.Contains(err.Error(), want) {
				t.Error(err)
			}
		})
	}
}
