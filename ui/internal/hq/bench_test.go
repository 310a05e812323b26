package hq_test

import (
	"encoding/json"
	"fmt"
	"math/rand/v2"
	"os"
	"regexp"
	"slices"
	"strconv"
	"strings"
	"sync"
	"testing"
	"time"

	"dais/game"
	"dais/ui/internal/hq/wire"
)

const (
	benchRooms  = 200
	benchRounds = 2
	// benchPace is the mean time between a room's commands: some thirty times a real match's speed.
	benchPace = 400 * time.Millisecond
)

// stopwatch times each change from its command to the first line of the panel that shows it.
type stopwatch struct {
	mu      sync.Mutex
	waiting map[wire.GameID][]change
	took    []time.Duration
}

type change struct {
	revision int
	at       time.Time
}

func (s *stopwatch) start(id wire.GameID, revision int) {
	s.mu.Lock()
	defer s.mu.Unlock()
	s.waiting[id] = append(s.waiting[id], change{revision, time.Now()})
}

func (s *stopwatch) stop(id wire.GameID, revision int, at time.Time) {
	s.mu.Lock()
	defer s.mu.Unlock()
	for len(s.waiting[id]) > 0 && s.waiting[id][0].revision <= revision {
		s.took, s.waiting[id] = append(s.took, at.Sub(s.waiting[id][0].at)), s.waiting[id][1:]
	}
}

// BenchmarkTournament has 200 rooms fetch their packets and play whole matches against `dais hq --json`, in a process of its own.
func BenchmarkTournament(b *testing.B) {
	for b.Loop() {
		playTournament(b)
	}
}

func playTournament(b *testing.B) {
	var roster, schedule strings.Builder
	for i := range 2 * benchRooms {
		fmt.Fprintf(&roster, "Team %d,Ada,Ben,Cy,Di\n", i)
	}
	for round := 1; round <= benchRounds; round++ {
		for i := range benchRooms {
			fmt.Fprintf(&schedule, "%d,Room %d,Team %d,Team %d\n", round, i, i, benchRooms+(i+round)%benchRooms)
		}
	}
	dir := b.TempDir()
	hq := launch(b, dir, "hq", "--json", "--dir", dir, "--code", code, "--listen", anyPort,
		"--roster", write(b, "teams.csv", roster.String()), "--schedule", write(b, "rounds.csv", schedule.String()))
	address := hq.await(func(printed) bool { return true }).Address
	watch := &stopwatch{waiting: map[wire.GameID][]change{}}
	counted := make(chan int)
	go watchPanel(hq, watch, counted)
	var rooms []*laptop
	for i := range benchRooms {
		rooms = append(rooms, join(b, address, fmt.Sprint("Room ", i), sharedCode))
	}
	for round := 1; round <= benchRounds; round++ {
		hq.send(fmt.Sprintf("release %d %s", round, packetFile(b, fmt.Sprint("Round", round))))
		// Every laptop decodes its packet on this one machine, which is no part of what is measured.
		for _, l := range rooms {
			l.begin()
		}
		var playing sync.WaitGroup
		for i, l := range rooms {
			playing.Go(func() { playMatch(l, rand.New(rand.NewPCG(uint64(round), uint64(i))), watch) })
		}
		playing.Wait()
		for games := range counted {
			if games == round*benchRooms {
				break
			}
		}
	}
	watch.mu.Lock()
	defer watch.mu.Unlock()
	for id, left := range watch.waiting {
		if len(left) > 0 {
			b.Errorf("%d changes of game %s never reached the panel", len(left), id)
		}
	}
	slices.Sort(watch.took)
	for unit, share := range map[string]float64{"p50-ms": 0.5, "p99-ms": 0.99, "max-ms": 1} {
		b.ReportMetric(watch.took[int(share*float64(len(watch.took)-1))].Seconds()*1000, unit)
	}
	b.ReportMetric(float64(len(watch.took)), "changes")
	// Only Linux tells a process's peak memory like this.
	status, _ := os.ReadFile(fmt.Sprintf("/proc/%d/status", hq.cmd.Process.Pid))
	if peak := regexp.MustCompile(`VmHWM:\s*(\d+)`).FindSubmatch(status); peak != nil {
		kilobytes, _ := strconv.Atoi(string(peak[1]))
		b.ReportMetric(float64(kilobytes)/1000, "HQ-peak-MB")
	}
}

func playMatch(l *laptop, dice *rand.Rand, watch *stopwatch) {
	for l.table.View().Phase != game.PhaseOver {
		time.Sleep(time.Duration(dice.Int64N(int64(2 * benchPace))))
		watch.start(wire.GameID(l.table.ID()), l.table.Revision()+1)
		if _, err := l.table.Run(nextCommand(l.table.View(), dice)); err != nil {
			l.Error(err)
			return
		}
		l.Follow(l.table, wire.BoxOK)
	}
}

// watchPanel stops the watch for each line, and says when the standings have a whole number of rounds.
func watchPanel(hq *process, watch *stopwatch, counted chan<- int) {
	defer close(counted)
	last := 0
	for hq.out.Scan() {
		at := time.Now()
		var line struct {
			Rooms []struct {
				Game     wire.GameID
				Revision int
			}
			Standings []struct{ Wins int }
		}
		if json.Unmarshal(hq.out.Bytes(), &line) != nil {
			return
		}
		for _, r := range line.Rooms {
			watch.stop(r.Game, r.Revision, at)
		}
		games := 0
		for _, s := range line.Standings {
			games += s.Wins
		}
		if games != last && games%benchRooms == 0 {
			last = games
			counted <- games
		}
	}
}
