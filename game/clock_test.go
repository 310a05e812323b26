package game

import "testing"

func TestClockShowsZeroOnlyOnceTimeIsOut(t *testing.T) {
	for millis, want := range map[int64]string{0: "0:00", 1: "0:01", 59_001: "1:00", 600_000: "10:00"} {
		if got := (Clock{Millis: millis}).String(); got != want {
			t.Errorf("%d ms shows as %s, want %s", millis, got, want)
		}
	}
}
