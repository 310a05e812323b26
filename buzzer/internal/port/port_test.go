package port

import (
	"io/fs"
	"slices"
	"strings"
	"syscall"
	"testing"

	"go.bug.st/serial"
)

func TestCausesHaveCuresOnEachSystem(t *testing.T) {
	for _, test := range []struct {
		err  Error
		want string
	}{
		{Error{Cause: Missing, System: "linux"}, "such as /dev/ttyUSB0"},
		{Error{Cause: Missing, System: "darwin"}, "such as /dev/cu."},
		{Error{Cause: Missing, System: "windows"}, "such as COM3"},
		{Error{Cause: Missing, Others: []string{"COM4", "COM5"}}, "use --serial with COM4 or COM5"},
		{Error{Cause: Busy, System: "linux"}, "ModemManager"},
		{Error{Cause: Busy, System: "windows", Name: `\\.\COM12`}, `\\.\COM12 is in use by another program; close`},
		{Error{Cause: Forbidden, System: "linux"}, "dialout"},
		{Error{Cause: Forbidden, System: "darwin"}, "/dev/cu.*"},
		{Error{Cause: Forbidden, System: "windows"}, "Device Manager"},
		{Error{Cause: BadSpeed, Baud: 7}, "cannot run at 7 baud"},
		{Error{Cause: NotSerial, Name: "a\n\x1b"}, `a\n\x1b is not a serial port`},
		{Error{Err: syscall.EIO}, "plug it in again"},
	} {
		if got := test.err.Error(); !strings.Contains(got, test.want) || strings.Contains(got, "\n") {
			t.Errorf("got %q, want %q", got, test.want)
		}
	}
}

func TestClassify(t *testing.T) {
	for err, want := range map[error]Cause{
		&serial.PortError{}: Busy, // the library's first code
		fs.ErrNotExist:      Missing,
		syscall.ENXIO:       Missing,
		syscall.EPERM:       Forbidden,
		syscall.EIO:         Other,
	} {
		if got := classify(err); got != want {
			t.Errorf("%v: got cause %d, want %d", err, got, want)
		}
	}
}

func TestLikelyPortsComeFirst(t *testing.T) {
	for _, test := range []struct {
		found []Info
		want  []string
	}{
		{
			[]Info{{Name: "/dev/cu.Bluetooth-Incoming-Port"}, {Name: "/dev/tty.usbmodem1"}, {Name: "/dev/cu.usbmodem1"}},
			[]string{"/dev/cu.usbmodem1", "/dev/cu.Bluetooth-Incoming-Port"},
		},
		{[]Info{{Name: "COM1"}, {"COM10", "2341:0043"}, {"COM9", "2341:0043"}}, []string{"COM9", "COM10", "COM1"}},
		{[]Info{{Name: "/dev/ttyS0"}, {Name: "/dev/ttyACM0"}}, []string{"/dev/ttyACM0", "/dev/ttyS0"}},
	} {
		if got := Names(rank(test.found)); !slices.Equal(got, test.want) {
			t.Errorf("got %v, want %v", got, test.want)
		}
	}
}
