package archive

import (
	"encoding/json"
	"fmt"
	"path/filepath"
	"strconv"

	"dais/ui/internal/hq/keep"
	"dais/ui/internal/hq/schedule"
	"dais/ui/internal/hq/wire"
)

// Paper is the result of a match that no laptop scored.
type Paper struct {
	Round int          `json:"round"`
	Teams []wire.Score `json:"teams"`
	// Tossups is how many were read.
	Tossups int `json:"tossups"`
	// Forfeit is the team that forfeited, if one did.
	Forfeit string `json:"forfeit,omitempty"`
}

// Pairing is the fixture that the result is for.
func (p Paper) Pairing() schedule.Pairing {
	var names []string
	for _, t := range p.Teams {
		names = append(names, t.Name)
	}
	return schedule.Pair(p.Round, names)
}

func (p Paper) tag() string { return tag(wire.GameID(p.Pairing())) }

func (p Paper) file() string { return fmt.Sprintf("Round_%d_paper_%s.qbj", p.Round, p.tag()[:8]) }

// The part of QBJ that a result with only totals needs.
type (
	paperMatch struct {
		Round   string      `json:"_round"`
		Tossups int         `json:"tossups_read"`
		Teams   []paperSide `json:"match_teams"`
		Notes   string      `json:"notes"`
		Stamp   paperStamp  `json:"_dais"`
	}
	paperSide struct {
		Team    paperTeam `json:"team"`
		Forfeit bool      `json:"forfeit_loss"`
		Points  int       `json:"points"`
		// Lightning holds the whole score. As bonus points it would spoil points per bonus.
		Lightning int `json:"lightning_points"`
	}
	paperTeam struct {
		Name string `json:"name"`
	}
	paperStamp struct {
		ID       string `json:"id"`
		Revision int    `json:"revision"`
	}
)

// File writes a result into the folder as QBJ, in place of any typed for that match before.
func (a *Archive) File(p Paper) error {
	m := paperMatch{Round: strconv.Itoa(p.Round), Tossups: p.Tossups, Notes: "Played on paper. Only the totals are known.", Stamp: paperStamp{"paper-" + p.tag(), 1}}
	for _, t := range p.Teams {
		m.Teams = append(m.Teams, paperSide{paperTeam{t.Name}, t.Name == p.Forfeit, t.Score, t.Score})
	}
	data, err := json.MarshalIndent(m, "", "  ")
	if err != nil {
		return err
	}
	return keep.Write(filepath.Join(a.dir, p.file()), data)
}

// Withdraw takes a typed result out of the folder, and keeps it among HQ's own files.
func (a *Archive) Withdraw(p Paper) error {
	return keep.Rename(filepath.Join(a.dir, p.file()), a.own("superseded", p.file()))
}
