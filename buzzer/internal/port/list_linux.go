package port

import (
	"errors"
	"io/fs"
	"os"
	"path/filepath"
	"strings"
)

// The library's own list opens every ttyS port to see whether it is real, which
// resets its speed and pulses its control lines. Sysfs tells without that.
func systemPorts() ([]Info, error) { return sysfsPorts("/sys/class/tty") }

func sysfsPorts(class string) ([]Info, error) {
	entries, err := os.ReadDir(class)
	if err != nil && !errors.Is(err, fs.ErrNotExist) {
		return nil, err
	}
	var ports []Info
	for _, entry := range entries {
		dir := filepath.Join(class, entry.Name())
		device, err := filepath.EvalSymlinks(filepath.Join(dir, "device"))
		virtual := err != nil && !strings.HasPrefix(entry.Name(), "rfcomm")
		// Type 0 is a placeholder with no UART behind it.
		if !virtual && attribute(dir, "type") != "0" {
			ports = append(ports, Info{Name: "/dev/" + entry.Name(), Model: usbModel(device)})
		}
	}
	return ports, nil
}

// usbModel looks above the tty's device, for the USB device that it is part of.
func usbModel(dir string) string {
	for range 2 {
		dir = filepath.Dir(dir)
		if vendor := attribute(dir, "idVendor"); vendor != "" {
			return vendor + ":" + attribute(dir, "idProduct")
		}
	}
	return ""
}

func attribute(dir, name string) string {
	data, _ := os.ReadFile(filepath.Join(dir, name)) // most devices lack most attributes
	return strings.TrimSpace(string(data))
}
