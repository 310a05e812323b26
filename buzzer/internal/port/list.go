package port

import (
	"cmp"
	"fmt"
	"slices"
	"strings"
)

// Info describes a port that is present.
type Info struct {
	Name  string
	Model string // USB vendor and product, where the system tells
}

// A Lister returns the ports that are present.
type Lister func() ([]Info, error)

// List returns the machine's ports, the likeliest first, without opening any.
func List() ([]Info, error) {
	found, err := systemPorts()
	if err != nil {
		return nil, fmt.Errorf("cannot list the serial ports: %w; name one with --serial", err)
	}
	return rank(found), nil
}

// Names returns the ports' names.
func Names(ports []Info) []string {
	names := make([]string, len(ports))
	for i, p := range ports {
		names[i] = p.Name
	}
	return names
}

func rank(ports []Info) []Info {
	// macOS lists each port twice, and its tty.* name waits for a carrier signal.
	ports = slices.DeleteFunc(ports, func(p Info) bool { return strings.HasPrefix(p.Name, "/dev/tty.") })
	slices.SortFunc(ports, func(a, b Info) int {
		// Shorter first puts COM9 before COM10.
		return cmp.Or(a.unlikeliness()-b.unlikeliness(), len(a.Name)-len(b.Name), strings.Compare(a.Name, b.Name))
	})
	return ports
}

func (p Info) unlikeliness() int {
	name := strings.ToLower(p.Name)
	switch {
	case p.Model != "", strings.Contains(name, "usb"), strings.Contains(name, "acm"):
		return 0
	case strings.Contains(name, "bluetooth"), strings.Contains(name, "debug"):
		return 2
	default:
		return 1
	}
}
