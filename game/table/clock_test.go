package table_test

import (
	"fmt"
	"strings"
	"testing"
	"time"
)

func (r *room) reading() string {
	c := r.Clock()
	if c == nil {
		return "none"
	}
	return fmt.Sprint(c, " ", map[bool]string{true: "running", false: "stopped"}[c.Running])
}

func TestClock(t *testing.T) {
	for script, want := range map[string]string{
		"30s":                               "10:00 stopped",
		"CLOCK start, 30s":                  "9:30 running",
		"CLOCK start, 30s, CLOCK stop, 9s":  "9:30 stopped",
		"CLOCK start, 5s, CLOCK start, 5s":  "9:50 running",
		"CLOCK start, CLOCK set 0:05, 9s":   "0:00 stopped",
		"CLOCK start, 30s, TIMEOUT A, 20s":  "9:30 stopped",
		"CLOCK start, BUZZ 1, 30s, UNDO":    "9:30 running",
		"TIMEOUT A, CLOCK start, 20s":       "10:00 stopped",
		"AMEND 1 START format=acf":          "none",
		"CLOCK start, 30s, ENDPERIOD, UNDO": "9:30 running",

		"CLOCK start, 30s, TIMEOUT A, 20s, PROCEED, 5s":             "9:25 running",
		"CLOCK start, 30s, ENDPERIOD, 20s, PROCEED, 5s":             "10:00 stopped",
		"CLOCK start, REPLACE, 20s, CLOCK start, 5s":                "9:55 running",
		"AMEND 1 START format=acf, CLOCK set 1:00, CLOCK start, 5s": "0:55 running",
	} {
		r := newRoom(t, start)
		if r.play(strings.Split(script, ", ")...); r.reading() != want {
			t.Errorf("%s: the clock is %s, want %s", script, r.reading(), want)
		}
	}
}

func TestClockRefusals(t *testing.T) {
	for want, commands := range map[string][]string{
		"has not started": nil,
		"is not timed":    {start, "AMEND 1 START format=acf"},
		"game is over":    {start, "ENDGAME"},
	} {
		_, err := newRoom(t, commands...).Run("CLOCK start")
		wantError(t, err, want)
	}
}

func TestClockAfterACrash(t *testing.T) {
	for _, c := range []struct{ script, want, notice string }{
		{"CLOCK start, 31s", "9:30 stopped", "The clock is stopped at 9:30."},
		{"CLOCK start, 31s, BUZZ 1", "9:29 stopped", "The clock is stopped at 9:29."},
		{"CLOCK start, 31s, TIMEOUT A, 9s", "9:29 stopped", "The clock is stopped at 9:29."},
		{"CLOCK start, 31s, CLOCK stop", "9:29 stopped", ""},
		{"CLOCK set 0:03, CLOCK start, 9s", "0:00 stopped", ""},
	} {
		r := newRoom(t, start)
		r.play(strings.Split(c.script, ", ")...)
		after := r.crashed()
		after.play("5s")
		if notice := strings.Join(after.Notices(), " "); after.reading() != c.want || notice != c.notice {
			t.Errorf("%s: got %s and %q, want %s and %q", c.script, after.reading(), notice, c.want, c.notice)
		}
	}
}

func TestClosingSavesTheClock(t *testing.T) {
	for wait, want := range map[time.Duration]string{time.Second: "9:59 stopped", time.Hour: "0:00 stopped"} {
		r := newRoom(t, start, "CLOCK start")
		r.now = r.now.Add(wait)
		must(t, r.Close())
		if got := open(t, r.Path()).reading(); got != want {
			t.Errorf("after %s the clock reopens at %s, want %s", wait, got, want)
		}
	}
}

func TestAClockAtZeroIsSavedOnce(t *testing.T) {
	r := newRoom(t, start, "CLOCK set 0:01", "CLOCK start", "5s")
	before := read(t, r.Path())
	if r.play("9s"); read(t, r.Path()) != before {
		t.Error("the file grows while nothing happens")
	}
}
