package port

import (
	"os"
	"slices"
	"testing"
	"testing/fstest"
)

func TestSysfsGivesRealPortsAndTheirModels(t *testing.T) {
	link := func(target string) *fstest.MapFile {
		return &fstest.MapFile{Mode: os.ModeSymlink, Data: []byte(target)}
	}
	root := t.TempDir()
	if err := os.CopyFS(root, fstest.MapFS{
		"usb/1-1/idVendor":         {Data: []byte("2341\n")},
		"usb/1-1/idProduct":        {Data: []byte("0043\n")},
		"usb/1-1/if0/ttyUSB0/port": {},
		"class/ttyACM0/device":     link("../../usb/1-1/if0"),
		"class/ttyUSB0/device":     link("../../usb/1-1/if0/ttyUSB0"),
		"class/ttyS0/device/id":    {},
		"class/ttyS0/type":         {Data: []byte("4\n")},
		"class/ttyS1/device/id":    {},
		"class/ttyS1/type":         {Data: []byte("0\n")},
		"class/tty1/dev":           {},
	}); err != nil {
		t.Fatal(err)
	}
	got, err := sysfsPorts(root + "/class")
	want := []Info{{"/dev/ttyACM0", "2341:0043"}, {"/dev/ttyS0", ""}, {"/dev/ttyUSB0", "2341:0043"}}
	if err != nil || !slices.Equal(got, want) {
		t.Errorf("got %v, %v; want %v", got, err, want)
	}
}
