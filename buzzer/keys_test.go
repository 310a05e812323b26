package buzzer

import (
	"slices"
	"testing"
	"time"
)

func TestKeys(t *testing.T) {
	type stroke struct{ button, ms int }
	hold := func(button, from, delay, gap, until int) []stroke {
		strokes := []stroke{{button, from}}
		for ms := from + delay; ms <= until; ms += gap {
			strokes = append(strokes, stroke{button, ms})
		}
		return strokes
	}
	for name, test := range map[string]struct{ typed, fresh []stroke }{
		"held on X11":         {hold(1, 0, 660, 40, 9000), []stroke{{1, 0}}},
		"held on macOS":       {hold(1, 0, 500, 83, 9000), []stroke{{1, 0}}},
		"held, short delay":   {hold(1, 0, 120, 30, 9000), []stroke{{1, 0}}},
		"bounce, then held":   {append([]stroke{{1, 0}}, hold(1, 5, 660, 30, 2000)...), []stroke{{1, 0}}},
		"pressed again":       {[]stroke{{1, 0}, {1, 800}}, []stroke{{1, 0}, {1, 800}}},
		"let go, pressed":     {append(hold(1, 0, 500, 30, 2000), stroke{1, 2200}), []stroke{{1, 0}, {1, 2200}}},
		"mashed":              {[]stroke{{1, 0}, {1, 200}, {1, 400}}, []stroke{{1, 0}, {1, 400}}},
		"another key between": {[]stroke{{1, 0}, {5, 10}, {1, 300}}, []stroke{{1, 0}, {5, 10}, {1, 300}}},
	} {
		var keys Keys
		var fresh []stroke
		for _, s := range test.typed {
			if keys.Press(s.button, time.UnixMilli(int64(s.ms))) {
				fresh = append(fresh, s)
			}
		}
		if !slices.Equal(fresh, test.fresh) {
			t.Errorf("%s: fresh presses %v, want %v", name, fresh, test.fresh)
		}
	}
}
