package table_test

import (
	"path/filepath"
	"runtime"
	"strings"
	"testing"
	"time"

	"dais/game"
	"dais/game/table"
	"dais/packets"
)

// endless are games that can go on for ever, as a start and then commands to repeat.
var endless = [][3]string{
	{"tossup-bonus", `START format=endless.toml team="Owls: Ada" team="Foxes: Cy"`, "BUZZ 1, NEG, BUZZ 5, RIGHT, RIGHT, WRONG, UNDO, REDO, RIGHT, ENDTOSSUP"},
	{"tossups-only", `START format=history-bee players="Ada, Ben, Cy" tossups=1-9999`, "BUZZ 1, NEG, BUZZ 2, RESET, BUZZ 3, WRONG, UNDO, REDO, PROTEST, ENDTOSSUP"},
}

// cost plays and saves so many commands, and returns the time and the bytes that took.
func cost(b *testing.B, start string, commands []string, n int) (time.Duration, uint64) {
	tab, err := table.Open(filepath.Join(b.TempDir(), "game.jsonl"), config())
	must(b, err)
	_, err = tab.Run(start)
	must(b, err)
	var before, after runtime.MemStats
	runtime.GC()
	runtime.ReadMemStats(&before)
	began := time.Now()
	for i := range n {
		_, err := tab.Run(commands[i%len(commands)])
		must(b, err)
	}
	took := time.Since(began)
	runtime.ReadMemStats(&after)
	must(b, tab.Close())
	return took, after.TotalAlloc - before.TotalAlloc
}

// BenchmarkGrowth compares 10,000 commands with 1,000. Either ratio should be at most 12.
func BenchmarkGrowth(b *testing.B) {
	for _, g := range endless {
		b.Run(g[0], func(b *testing.B) {
			var times, bytes [2]float64
			for b.Loop() {
				for i, n := range []int{1000, 10000} {
					took, allocated := cost(b, g[1], strings.Split(g[2], ", "), n)
					times[i], bytes[i] = times[i]+took.Seconds(), bytes[i]+float64(allocated)
				}
			}
			b.ReportMetric(times[1]/times[0], "time-ratio")
			b.ReportMetric(bytes[1]/bytes[0], "memory-ratio")
		})
	}
}

// wholeMatch plays a match on the built-in packet to its end, with every buzz marked.
func wholeMatch(b *testing.B, format string) *table.Table {
	c := config()
	c.Packet = func(string) (*packets.Packet, error) { return packets.Demo(), nil }
	tab, err := table.Open(filepath.Join(b.TempDir(), "game.jsonl"), c)
	must(b, err)
	b.Cleanup(func() { must(b, tab.Close()) })
	_, err = tab.Run(`START packet=demo team="Owls: Ada, Ben, Cy, Di" team="Foxes: Ida, Jo, Kit, Lee" format=` + format)
	for err == nil && tab.View().Phase != game.PhaseOver {
		switch v := tab.View(); {
		case v.Phase == game.PhaseTossup && len(v.Locked()) == 0 && v.Cycle%3 == 0:
			_, _ = tab.Run("BUZZ 5 @20")
			_, err = tab.Run("NEG")
		case v.Phase == game.PhaseTossup:
			_, err = tab.Run("BUZZ 1 @40")
		case v.Phase == game.PhaseScore:
			_, err = tab.Run("SCORE 5 0")
		default:
			_, err = tab.Do(append(v.Board.Open(), tab.Game().Offers(game.Word{})...)[0].Command)
		}
	}
	must(b, err)
	return tab
}

// BenchmarkCorrection times one command at the end of a match, with saving on. Each should take under 2 ms.
func BenchmarkCorrection(b *testing.B) {
	for _, format := range []string{"acf-powers", "ntae", "history-bowl"} {
		for _, pair := range [][2]string{{"UNDO", "REDO"}, {"AMEND 2 BUZZ 2", "UNDO"}} {
			b.Run(format+"/"+strings.Fields(pair[0])[0], func(b *testing.B) {
				tab := wholeMatch(b, format)
				for b.Loop() {
					_, err := tab.Run(pair[0])
					must(b, err)
					b.StopTimer()
					_, err = tab.Run(pair[1])
					must(b, err)
					b.StartTimer()
				}
			})
		}
	}
}
