package formats_test

import (
	"math/rand/v2"
	"reflect"
	"strings"
	"testing"

	"dais/formats"
	"dais/game/table"
)

func TestAPlanRunsAsPreviewed(t *testing.T) {
	ran := 0
	for _, format := range append(formats.Names(), "brief.toml") {
		for seed := range *seeds {
			tab := table.New(config())
			d := dice{rand.New(rand.NewPCG(uint64(seed), 1)), tab}
			if _, err := tab.Run(d.start(format)); err != nil {
				t.Fatal(err)
			}
			for range 5 {
				ran += planAndRun(t, d)
			}
		}
	}
	if ran < 100 {
		t.Errorf("only %d planned commands were run", ran)
	}
}

// planAndRun mixes planning with play, which may leave entries in conflict.
func planAndRun(t *testing.T, d dice) (ran int) {
	tab := d.table
	for range 30 {
		line := d.pick("", "PLAN ") + d.command()
		if d.IntN(8) == 0 {
			line = "PLAN " + d.pick("up ", "down ", "cancel ") + d.pick("1", "2", "3")
		}
		before := observe(tab.Game())
		if _, _ = tab.Run(line); strings.HasPrefix(line, "PLAN ") && !reflect.DeepEqual(observe(tab.Game()), before) {
			t.Fatalf("%s changed the game", line)
		}
	}
	preview := tab.Plan()
	// A run pauses at each make-up question, so it is asked for until it is refused.
	for {
		if _, err := tab.Run("PLAN run all"); err != nil {
			break
		}
	}
	if !reflect.DeepEqual(observe(tab.Game()), observe(preview.After)) || len(tab.Plan().Entries) != len(preview.Entries)-preview.Reached {
		t.Fatalf("the plan %+v did not run as previewed", preview.Entries)
	}
	if _, err := tab.Run("PLAN clear"); err != nil {
		t.Fatal(err)
	}
	return preview.Reached
}
