//go:build !linux && !windows

package port

import "go.bug.st/serial"

// USB models would need cgo on macOS, so here ports have only names.
func systemPorts() ([]Info, error) {
	names, err := serial.GetPortsList()
	ports := make([]Info, len(names))
	for i, name := range names {
		ports[i].Name = name
	}
	return ports, err
}
