package room

import (
	"bytes"
	"encoding/json"
	"os"
	"path/filepath"
	"time"

	"dais/ui/internal/hq/wire"
)

// outgoing is a game that the room has reported.
type outgoing struct {
	Path string `json:"path"`
	// Delivered is the file's size when it was last put away with HQ having all of it, or 0.
	Delivered int    `json:"delivered,omitempty"`
	Rejection string `json:"rejection,omitempty"`

	// data is nil for a game that is put away. Its first sent bytes have left,
	// and HQ has the first stored on its disk.
	data         []byte
	edition      int
	sent, stored int
	// moved is when either of those last grew from where the other stood.
	moved time.Time
}

func (g *outgoing) pending() bool { return g.Rejection == "" && g.stored < len(g.data) }

// loadOutbox takes up the games that have grown since HQ had them whole. They
// go again from their start, and HQ passes over what it has.
func (s *session) loadOutbox() {
	for id, g := range s.kept.Games {
		if g == nil {
			delete(s.kept.Games, id)
			continue
		}
		info, err := os.Stat(g.Path)
		if err != nil || g.Rejection != "" || info.Size() == int64(g.Delivered) || info.Size() > wire.MaxFile {
			continue
		}
		// A file that cannot be read now is tried at the next start.
		data, _ := os.ReadFile(g.Path)
		// A last line that a crash cut short is no part of the game.
		if data = data[:bytes.LastIndexByte(data, '\n')+1]; idOf(data) == id {
			g.data = data
		}
	}
}

// idOf guards against another game having taken a file's name.
func idOf(data []byte) wire.GameID {
	var first struct{ ID wire.GameID }
	if json.NewDecoder(bytes.NewReader(bytes.TrimPrefix(data, []byte("\ufeff")))).Decode(&first) != nil {
		return ""
	}
	return first.ID
}

func (s *session) enqueue(m moment) {
	if m.id == "" || m.data == nil {
		return
	}
	path, err := filepath.Abs(m.path)
	if err != nil {
		path = m.path
	}
	g := s.kept.Games[m.id]
	if g == nil || g.data == nil || g.Path != path || !bytes.HasPrefix(m.data, g.data) {
		g = &outgoing{Path: path}
		s.kept.Games[m.id] = g
	}
	g.data, g.Delivered = m.data, 0
}

// ship sends what HQ lacks. Unless eager, it lets a game's last chunks be
// answered first, so that a busy HQ gets fewer and larger ones.
func (s *session) ship(eager bool) {
	const window = 8 * wire.MaxPiece
	for id, g := range s.kept.Games {
		if g.data != nil && !g.pending() && id != s.open.id {
			if g.stored == len(g.data) && filepath.Dir(g.Path) == s.config.Spool() {
				// One that stays is only passed over at the next start.
				_ = os.Remove(g.Path)
			}
			g.Delivered, g.data, g.sent, g.stored = g.stored, nil, 0, 0
		}
		if !g.pending() || g.sent > g.stored && !eager {
			continue
		}
		if g.sent == g.stored {
			g.moved = time.Now()
		}
		for g.sent < min(len(g.data), g.stored+window) {
			data := g.data[g.sent:min(len(g.data), g.sent+wire.MaxPiece)]
			chunk := wire.Chunk{Game: id, Edition: g.edition, Offset: g.sent, Before: wire.Sum(0).And(g.data[:g.sent]), Data: data}
			if !s.post(s.secret.Chunks(), wire.Up{Chunk: &chunk}) {
				return
			}
			g.sent += len(data)
		}
	}
}

func (s *session) takeReceipt(r wire.Receipt) {
	g := s.kept.Games[r.Game]
	if g == nil || g.data == nil {
		return
	}
	switch r.Verdict {
	case wire.Stored:
		// The receipt may be for what an earlier run sent, of a file that has changed since.
		if r.Edition == g.edition && r.Length > g.stored && r.Length <= len(g.data) && r.Sum == wire.Sum(0).And(g.data[:r.Length]) {
			g.stored, g.sent, g.moved = r.Length, max(g.sent, r.Length), time.Now()
		}
	case wire.Resend:
		if r.Edition >= g.edition {
			g.edition, g.sent, g.stored = r.Edition, 0, 0
		}
	case wire.Rejected:
		g.Rejection = r.Why
	}
}

// rewind makes ready to send again all that has no receipt.
func (s *session) rewind() {
	s.parcels.asked = false
	for _, g := range s.kept.Games {
		g.sent = g.stored
	}
}

func (s *session) retryStalled() {
	for _, g := range s.kept.Games {
		if time.Since(g.moved) > wire.Beat {
			g.sent = g.stored
		}
	}
}
