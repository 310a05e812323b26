package emulate

import (
	"strconv"
	"strings"
)

func simulator(d *Device) {
	d.Buttons = 10
	d.down = func(b int) string { return strconv.Itoa(b%10) + "\r\n" }
}

// buzzUI is assumed to announce a buzzer that the host selects: the harder case.
func buzzUI(d *Device) {
	d.Buttons, d.Latches = 10, true
	d.down = func(b int) string { return when(d.latch(b), strconv.Itoa(b%10)) }
	d.command = func(pending string) (string, bool) {
		switch {
		case !strings.HasSuffix(pending, "\xff"):
			return "", false
		case pending == "\x01\x00\xff":
			locked := d.Holder != 0
			d.Holder = 0
			return when(locked, "q"), true
		case len(pending) == 3 && pending[0] == 2:
			d.Holder = 0
			return d.down(int(pending[1])), true
		}
		return "", true
	}
}

// A board runs StandardFirmata, with button n on pin n+1 and its lamp on pin n+9.
type board struct {
	*Device
	modes     map[byte]byte
	reporting map[byte]bool
}

const (
	modeOutput = 0x01
	modePullUp = 0x0B
)

func firmata(d *Device) {
	b := board{d, map[byte]byte{}, map[byte]bool{}}
	d.banner = "\xf9\x02\x05\xf0\x79\x02\x05S\x00t\x00d\x001\x00\xf7"
	d.chatter = "\xe0\x10\x03\xe1\x78\x01\x92\x00\x00"
	d.reboot = func() { clear(b.modes); clear(b.reporting) }
	d.down = func(button int) string { return b.report(byte(button+1) / 8) }
	d.up = d.down
	d.command = b.obey
}

func (b board) obey(m string) (string, bool) {
	switch {
	case m[0] < 0x80:
	case m[0]&0xF0 == 0xD0 && len(m) == 2:
		b.reporting[m[0]&0x0F] = m[1] == 1
		return b.report(m[0] & 0x0F), true
	case len(m) < 3:
		return "", false
	case m[0] == 0xF4:
		b.modes[m[1]] = m[2]
	case m[0] == 0xF5 && m[2] == 1 && b.modes[m[1]] == modeOutput:
		b.Lit[int(m[1])-9] = true
	case m[0] == 0xF5:
		delete(b.Lit, int(m[1])-9)
	}
	return "", true
}

func (b board) report(port byte) string {
	var levels byte
	for bit := range byte(8) {
		if pin := port*8 + bit; b.modes[pin] == modePullUp && !b.held[int(pin)-1] {
			levels |= 1 << bit
		}
	}
	return when(b.reporting[port], string([]byte{0x90 + port, levels & 0x7F, levels >> 7}))
}
