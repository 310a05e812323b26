package hq_test

import (
	"bytes"
	"fmt"
	"math/rand/v2"
	"os"
	"path/filepath"
	"runtime"
	"slices"
	"strings"
	"testing"

	"dais/game"
	"dais/game/results"
	"dais/game/table"
	"dais/ui/internal/hq/director"
	"dais/ui/internal/wiring"
)

// scripted is a room that plays a whole match through `dais run`, beside a table that says what the result must be.
type scripted struct {
	*process
	home, path string
	args       []string
	truth      *table.Table
	dice       *rand.Rand
}

func newScripted(t *testing.T, address, name, home string, seed uint64, packet string) *scripted {
	s := &scripted{home: home, path: filepath.Join(t.TempDir(), "game.jsonl"), truth: table.New(wiring.Table()), dice: rand.New(rand.NewPCG(seed, 0))}
	s.args = []string{"run", "--hq", address, "--room", name, "--code", code, "--game", s.path}
	s.process = launch(t, home, s.args...)
	s.give(fmt.Sprintf(`START round=1 packet="%s" team="Owls %d: Ada, Ben" team="Foxes %[2]d: Cy, Di"`, packet, seed))
	return s
}

func (s *scripted) give(command string) {
	_, err := s.truth.Run(command)
	must(s, err)
	s.send(command)
	s.line()
}

func (s *scripted) playOn(commands int) {
	for ; commands > 0 && s.truth.View().Phase != game.PhaseOver; commands-- {
		s.give(nextCommand(s.truth.View(), s.dice))
	}
}

func (s *scripted) crash() {
	s.kill()
	s.process = launch(s.TB, s.home, s.args...)
}

func TestKillingHQAndRoomsMidRoundLosesNothing(t *testing.T) {
	t.Parallel()
	const toTheEnd = 1000
	dir, packet := t.TempDir(), packetFile(t, "Crash")
	hq := launch(t, dir, "hq", "--json", "--dir", dir, "--code", code, "--listen", anyPort)
	address := hq.await(func(printed) bool { return true }).Address
	restartHQ := func() { hq = launch(t, dir, "hq", "--json", "--dir", dir, "--code", code, "--listen", address) }
	var rooms []*scripted
	for i := range uint64(3) {
		rooms = append(rooms, newScripted(t, address, fmt.Sprint("Room ", i), t.TempDir(), i, packet))
	}
	allPlay := func() {
		for _, r := range rooms {
			r.playOn(15)
		}
	}
	allLive := func(p printed) bool {
		return len(p.Rooms) == 3 && !slices.ContainsFunc(p.Rooms, func(r director.Room) bool { return r.State != director.Live || r.Contested })
	}
	hq.await(allLive)

	// HQ dies with chunks on their way, and a room dies while it is down.
	allPlay()
	hq.kill()
	allPlay()
	rooms[0].crash()
	allPlay()
	restartHQ()
	hq.await(allLive)

	// A room dies while HQ is up, and gets its room back.
	allPlay()
	rooms[1].crash()
	allPlay()
	rooms[1].give("UNDO")
	hq.await(func(p printed) bool { return allLive(p) && p.Rooms[1].Revision == rooms[1].truth.Revision() })

	// A game ends while HQ is down, and its room is next started for something else.
	hq.kill()
	rooms[2].playOn(toTheEnd)
	rooms[2].kill()
	restartHQ()
	hq.await(func(printed) bool { return true })
	rooms[2].process = launch(t, rooms[2].home, rooms[2].args[:len(rooms[2].args)-2]...)
	rooms[0].playOn(toTheEnd)
	rooms[1].playOn(toTheEnd)

	final := hq.await(func(p printed) bool { return len(p.Standings) == 6 })
	copies := gameFiles(t, dir)
	for _, r := range rooms {
		r.finish()
		own, err := os.ReadFile(r.path)
		if must(t, err); len(copies) != 3 || !slices.ContainsFunc(copies, func(c []byte) bool { return bytes.Equal(c, own) }) {
			t.Errorf("none of HQ's %d files is the game of %s", len(copies), r.args[4])
		}
		v := r.truth.View()
		if !slices.ContainsFunc(final.Standings, func(s director.Standing) bool { return s.Name == v.Winner && s.Wins == 1 && s.Losses == 0 }) {
			t.Errorf("%s won, and the standings are %+v", v.Winner, final.Standings)
		}
		if !slices.ContainsFunc(final.Matches, func(m director.Match) bool {
			return m.State == director.Final && m.Teams[0].Name == v.Teams[0].Name && m.Teams[0].Score == v.Teams[0].Score && m.Teams[1].Score == v.Teams[1].Score
		}) {
			t.Errorf("the score was %+v, and the matches are %+v", v.Teams, final.Matches)
		}
	}
	if _, notes, err := results.Stats([]string{dir}, wiring.Table()); err != nil || notes != nil {
		t.Errorf("the statistics of the folder say %q, %v", notes, err)
	}
}

func TestHQWithoutAScreen(t *testing.T) {
	t.Parallel()
	dir, home := t.TempDir(), t.TempDir()
	hq := launch(t, home, "hq", "--json", "--dir", dir, "--listen", anyPort)
	first := hq.await(func(printed) bool { return true })
	run := func(code string) string {
		p := launch(t, home, "run", "--hq", first.Address, "--room", "../../Up\x1b[2J", "--code", code, "--team", "Owls: Ada", "--team", "../Foxes: Ben")
		p.send("BUZZ 1\nRIGHT\nBONUS 20\nENDGAME")
		return p.finish()
	}
	if said := run("not the code"); !strings.Contains(said, "refused the join code") || !strings.Contains(said, "not delivered") {
		t.Errorf("with a wrong code, the room said %q", said)
	}
	run(strings.ToLower(strings.ReplaceAll(first.Code, "-", " ")))
	hq.send("# a comment\nsay nobody hello")
	if reply := hq.await(func(p printed) bool { return p.Reply != nil }).Reply; reply.Error == "" {
		t.Errorf("an order to nobody gave %+v", reply)
	}
	hq.send("result 1 Wrens 200 Bears 100")
	must(t, hq.in.Close())
	last := hq.await(func(p printed) bool { return len(p.Standings) == 4 })
	if len(last.Rooms) != 1 || last.Rooms[0].Name != "../../Up" || len(gameFiles(t, dir)) != 1 {
		t.Errorf("the rooms are %+v, with %d game files", last.Rooms, len(gameFiles(t, dir)))
	}
	if runtime.GOOS == "windows" {
		return
	}
	must(t, hq.cmd.Process.Signal(os.Interrupt))
	for hq.out.Scan() {
		continue
	}
	must(t, hq.cmd.Wait())
	if again := launch(t, home, "hq", "--json", "--dir", dir, "--listen", anyPort).await(func(printed) bool { return true }); again.Code != first.Code {
		t.Errorf("the code was %s, and after a restart is %s", first.Code, again.Code)
	}
}
