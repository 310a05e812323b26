package packets

import (
	"encoding/json"
	"fmt"
	"os"
)

// Open reads a packet stored as JSON.
func Open(path string) (*Packet, error) {
	data, err := os.ReadFile(path)
	if err != nil {
		return nil, err
	}
	p := new(Packet)
	if err := json.Unmarshal(data, p); err != nil {
		return nil, fmt.Errorf("%s: %w", Clean(path), err)
	}
	return p, nil
}

// SlowToOpen reports whether Open will take seconds.
func SlowToOpen(string) bool { return false }

// Demo returns the built-in packet.
func Demo() *Packet { return &Packet{Name: "Demo (model-written)"} }
