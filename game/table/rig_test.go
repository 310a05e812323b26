package table_test

import (
	"encoding/json"
	"os"
	"path/filepath"
	"strings"
	"testing"
	"time"

	"dais/formats"
	"dais/game"
	"dais/game/report"
	"dais/game/table"
	"dais/packets"
)

const start = `START format=naqt team="Owls: Ada, Zoë" team="Foxes: Cy, Di"`

func config() table.Config {
	return table.Config{
		Factory: formats.New,
		Packet:  packets.Open,
		Rules: func(format string) (game.Rules, error) {
			f, err := formats.Load(format)
			return f.Rules, err
		},
		Dir: "testdata",
	}
}

// room is a saved game whose time passes only when a test says so.
type room struct {
	*table.Table
	t   *testing.T
	now time.Time
}

func open(t *testing.T, path string) *room {
	t.Helper()
	r, c := &room{t: t, now: time.Date(2025, 3, 1, 9, 0, 0, 0, time.UTC)}, config()
	c.Now = func() time.Time { return r.now }
	var err error
	if r.Table, err = table.Open(path, c); err != nil {
		t.Fatal(err)
	}
	// Tests that care about the result close the table themselves.
	t.Cleanup(func() { _ = r.Close() })
	return r
}

func newRoom(t *testing.T, commands ...string) *room {
	t.Helper()
	r := open(t, filepath.Join(t.TempDir(), "games", "game.jsonl"))
	r.play(commands...)
	return r
}

// play runs commands. A line such as "30s" lets that time pass, with a tick each second.
func (r *room) play(lines ...string) {
	r.t.Helper()
	for _, line := range lines {
		if wait, err := time.ParseDuration(line); err == nil {
			for range wait / time.Second {
				r.now = r.now.Add(time.Second)
				r.Tick()
			}
		} else if _, err := r.Run(line); err != nil {
			r.t.Fatalf("%s: %v", line, err)
		}
	}
}

// crashed opens what kill -9 would leave now.
func (r *room) crashed() *room { return open(r.t, fileOf(r.t, read(r.t, r.Path()))) }

func (r *room) wantSaved() {
	r.t.Helper()
	if err := r.SaveError(); err != nil {
		r.t.Fatal(err)
	}
	if got, want := state(r.t, r.crashed().Table), state(r.t, r.Table); got != want {
		r.t.Errorf("the file holds\n%s\nwant\n%s", got, want)
	}
}

func state(t testing.TB, tab *table.Table) string {
	t.Helper()
	text, err := json.Marshal(report.StateOf(tab))
	must(t, err)
	return string(text)
}

func must(t testing.TB, err error) {
	t.Helper()
	if err != nil {
		t.Fatal(err)
	}
}

func wantError(t *testing.T, err error, want string) {
	t.Helper()
	if err == nil || !strings.Contains(err.Error(), want) {
		t.Errorf("got %v, want an error with %q", err, want)
	}
}

func read(t testing.TB, path string) string {
	t.Helper()
	data, err := os.ReadFile(path)
	must(t, err)
	return string(data)
}

func fileOf(t testing.TB, text string) string {
	t.Helper()
	path := filepath.Join(t.TempDir(), "game.jsonl")
	must(t, os.WriteFile(path, []byte(text), 0o600))
	return path
}
