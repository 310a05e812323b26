package driver

import "dais/buzzer/internal/spec"

const unknownLamps = -1

// lamps lights the lamp of whoever has the floor.
type lamps struct {
	spec *spec.Spec
	lit  int // a button, 0 for none, or unknownLamps
}

// output takes the button with the floor, and the one on which the box latched.
func (l *lamps) output(floor, holder int) []byte {
	if floor < 0 || floor > len(l.spec.Lamps) {
		floor = 0
	}
	if floor == l.lit {
		return nil
	}
	out := l.off()
	l.lit = floor
	// Where re-arming is what puts lamps out, the box lit its winner by itself.
	if floor == 0 || floor == holder && l.spec.LampOff.Empty() {
		return out
	}
	return append(out, l.spec.LampOn.Fill(l.spec.Lamps[floor-1])...)
}

func (l *lamps) off() (out []byte) {
	switch {
	case l.lit == 0:
	case l.lit != unknownLamps:
		out = l.spec.LampOff.Fill(l.spec.Lamps[l.lit-1])
	case l.spec.LampOff.Numbered():
		for _, lamp := range l.spec.Lamps {
			out = append(out, l.spec.LampOff.Fill(lamp)...)
		}
	default:
		out = l.spec.LampOff.Fill(0)
	}
	return out
}
