package decode

import "time"

type tokens struct {
	table Table
	seen  window
}

// Tokens returns a decoder for messages with no terminator. Each counts the
// moment that its last byte arrives, whatever came before it.
func Tokens(table Table) Decoder { return &tokens{table: table} }

func (d *tokens) Feed(data []byte, _ time.Time) []Signal {
	var signals []Signal
	for _, b := range data {
		d.seen.push(b)
		if signal, ok := d.table.lookup(d.seen); ok {
			signals = append(signals, signal)
			d.seen.clear()
		}
	}
	return signals
}
