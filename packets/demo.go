package packets

import (
	_ "embed" // for the demo packet

	"dais/packets/internal/filetype"
)

//go:embed demo.txt
var demoText []byte

// Demo returns the built-in packet: 21 tossups with power marks and 21 bonuses.
// A language model wrote it, and its name says so.
func Demo() *Packet {
	p, err := filetype.Read(demoText)
	if err != nil {
		panic("the embedded demo packet does not parse: " + err.Error())
	}
	p.Name = "Demo (model-written)"
	return p
}
