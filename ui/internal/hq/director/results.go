package director

import (
	"bytes"
	"cmp"
	"context"
	"encoding/json"
	"errors"
	"fmt"
	"io/fs"
	"maps"
	"os"
	"slices"
	"strings"
	"time"

	"dais/game/results"
	"dais/ui/internal/hq/archive"
	"dais/ui/internal/hq/schedule"
	"dais/ui/internal/hq/wire"
	"dais/ui/internal/wiring"
)

// keepReading follows the folder: the games as they grow, and whatever the
// director changes there. Replaying games is the slow part of HQ, so it rests
// for longer than it works, and the panel keeps the processor.
func (h *HQ) keepReading(ctx context.Context) {
	const restPerWork, leastRest = 3, 20 * time.Millisecond
	tick := time.NewTicker(wire.Beat)
	defer tick.Stop()
	counted := ""
	for {
		began := time.Now()
		files := h.readGrown()
		h.withdrawOutdated()
		if finished := h.finishedAmong(files); finished != counted {
			counted = finished
			h.countStandings()
		}
		select {
		case <-ctx.Done():
			return
		case <-time.After(max(restPerWork*time.Since(began), leastRest)):
		}
		select {
		case <-ctx.Done():
			return
		case <-tick.C:
		case <-h.unread:
		}
	}
}

// readGrown brings the summaries up to date with the folder, and returns its files.
func (h *HQ) readGrown() map[string]fs.FileInfo {
	h.reading.Lock()
	defer h.reading.Unlock()
	files := h.listFolder()
	for _, id := range h.takeGrown(files) {
		h.summarize(id)
	}
	return files
}

func (h *HQ) listFolder() map[string]fs.FileInfo {
	// A folder that cannot be read is reported by whatever next writes to it.
	entries, _ := os.ReadDir(h.config.Dir)
	files := map[string]fs.FileInfo{}
	for _, e := range entries {
		if info, err := e.Info(); err == nil && !strings.HasPrefix(e.Name(), ".") {
			files[e.Name()] = info
		}
	}
	return files
}

func (h *HQ) takeGrown(files map[string]fs.FileInfo) []wire.GameID {
	h.mu.Lock()
	defer h.mu.Unlock()
	for id, g := range h.games {
		if info := files[g.File]; info == nil || info.Size() != g.Size {
			h.grown[id] = true
		}
	}
	grown := slices.Collect(maps.Keys(h.grown))
	clear(h.grown)
	return grown
}

func (h *HQ) summarize(id wire.GameID) {
	_, now, err := h.archive.Read(id)
	h.mu.Lock()
	defer h.mu.Unlock()
	was, known := h.games[id]
	if err == nil {
		h.games[id] = now
	} else if delete(h.games, id); known {
		h.notice(fmt.Sprintf("%s no longer counts: %v.", was.File, err))
	}
	// Briefs are made from these, so a change to any must send them again.
	if now.Pairing != was.Pairing || now.Handover != was.Handover || now.Owner != was.Owner ||
		now.PacketName != was.PacketName || now.Over != was.Over || !slices.Equal(now.Spares, was.Spares) {
		h.stale = true
		signal(h.stirred)
	}
	signal(h.changed)
}

// finishedAmong describes the files that standings come from, so that a game in play does not have them counted again.
func (h *HQ) finishedAmong(files map[string]fs.FileInfo) string {
	h.mu.Lock()
	for _, g := range h.games {
		if !g.Over {
			delete(files, g.File)
		}
	}
	h.mu.Unlock()
	var b strings.Builder
	for _, name := range slices.Sorted(maps.Keys(files)) {
		fmt.Fprintln(&b, name, files[name].Size(), files[name].ModTime().UnixNano())
	}
	return b.String()
}

// countStandings reads the folder as `dais stats` does, so the two always agree.
func (h *HQ) countStandings() {
	var figures struct{ Teams []Standing }
	// It fails while no match is finished, and then there are no standings.
	if report, _, err := results.Stats([]string{h.config.Dir}, wiring.Table()); err == nil {
		var text bytes.Buffer
		h.complain(cmp.Or(report.WriteJSON(&text), json.Unmarshal(text.Bytes(), &figures)))
	}
	for i := range figures.Teams {
		figures.Teams[i].Name = wire.Clip(figures.Teams[i].Name, wire.MaxName)
	}
	h.mu.Lock()
	defer h.mu.Unlock()
	h.standings = figures.Teams
	signal(h.changed)
}

// withdrawOutdated takes back a typed result once the room's own game has come in, so that no match counts twice.
func (h *HQ) withdrawOutdated() {
	h.mu.Lock()
	defer h.mu.Unlock()
	if h.Papers == nil {
		return
	}
	played := h.played()
	h.Papers = slices.DeleteFunc(h.Papers, func(p archive.Paper) bool {
		g := played[p.Pairing()]
		if !g.Over {
			return false
		}
		if err := h.archive.Withdraw(p); err != nil && !errors.Is(err, fs.ErrNotExist) {
			h.notice(fmt.Sprintf("A match of round %d counts twice, since its typed result cannot be removed: %v.", p.Round, err))
			return false
		}
		h.notice(fmt.Sprintf("%s has sent its own result of round %d (%s), in place of the typed one.", wire.Title(g.Room), g.Round, wire.ScoreLine(g.Teams)))
		h.touch()
		signal(h.unread)
		return true
	})
}

// gamesInOrder lists the games by round, and then by when they last changed.
func (h *HQ) gamesInOrder() []archive.Summary {
	return slices.SortedFunc(maps.Values(h.games), func(a, b archive.Summary) int {
		return cmp.Or(cmp.Compare(a.Round, b.Round), a.Changed.Compare(b.Changed), cmp.Compare(a.ID, b.ID))
	})
}

// played has each pairing's game. Of two, a finished one counts, or else the later.
func (h *HQ) played() map[schedule.Pairing]archive.Summary {
	games := make(map[schedule.Pairing]archive.Summary, len(h.games))
	for _, g := range h.games {
		if other, twice := games[g.Pairing]; !twice || g.Over && !other.Over || g.Over == other.Over && g.Changed.After(other.Changed) {
			games[g.Pairing] = g
		}
	}
	return games
}

func (h *HQ) typed() map[schedule.Pairing]archive.Paper {
	papers := map[schedule.Pairing]archive.Paper{}
	for _, p := range h.Papers {
		papers[p.Pairing()] = p
	}
	return papers
}

// latestIn returns the last game of a room that want accepts.
func (h *HQ) latestIn(r *room, want func(archive.Summary) bool) (archive.Summary, bool) {
	for _, g := range slices.Backward(h.gamesInOrder()) {
		if wire.RoomKey(g.Room) == wire.RoomKey(r.Name) && want(g) {
			return g, true
		}
	}
	return archive.Summary{}, false
}
