package decode

import (
	"bytes"
	"time"
	"unicode"
	"unicode/utf8"
)

// Noise has no line end, so it would spoil the next real line. An unfinished
// line is therefore dropped after a silence: a short one if it is plainly not
// text, else one longer than any box pauses in mid-line.
const (
	noiseSilence = 50 * time.Millisecond
	textSilence  = time.Second
)

type lines struct {
	table Table
	line  []byte // one byte over MaxMessage marks it as too long
	last  time.Time
}

// Lines returns a decoder for messages that end in CR, LF or both. Only a
// whole line counts: a number inside some other line is not a press.
func Lines(table Table) Decoder { return &lines{table: table} }

func (d *lines) Feed(data []byte, at time.Time) []Signal {
	if len(data) == 0 {
		return nil
	}
	if !endsLine(data[0]) && d.abandoned(at.Sub(d.last)) {
		d.line = d.line[:0]
	}
	d.last = at
	var signals []Signal
	for _, b := range data {
		if !endsLine(b) {
			if len(d.line) <= MaxMessage {
				d.line = append(d.line, b)
			}
			continue
		}
		if signal, ok := d.table.lookup(Trim(d.line)); ok && len(d.line) <= MaxMessage {
			signals = append(signals, signal)
		}
		d.line = d.line[:0]
	}
	return signals
}

func (d *lines) abandoned(silence time.Duration) bool {
	return silence >= textSilence || silence >= noiseSilence && garbled(d.line)
}

// Trim removes the blanks around a line, which carry no meaning.
func Trim(line []byte) []byte { return bytes.Trim(line, " \t") }

func endsLine(b byte) bool { return b == '\r' || b == '\n' }

// garbled forgives a last character that has only partly arrived.
func garbled(line []byte) bool {
	for utf8.FullRune(line) {
		r, size := utf8.DecodeRune(line)
		if r == utf8.RuneError || unicode.IsControl(r) && r != '\t' {
			return true
		}
		line = line[size:]
	}
	return false
}
