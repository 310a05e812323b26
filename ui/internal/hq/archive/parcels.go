package archive

import (
	"bytes"
	"errors"
	"fmt"
	"io"
	"os"

	"dais/ui/internal/hq/keep"
	"dais/ui/internal/hq/wire"
)

// Handover is a game on its way to another laptop.
type Handover struct {
	From   string      `json:"from"`
	Parcel wire.Parcel `json:"parcel"`
	// ID differs for each move, since a game can come back to a laptop that it left.
	ID wire.ID `json:"id"`
}

// Wrap stores something for rooms to fetch.
func (a *Archive) Wrap(data []byte) (wire.Parcel, error) {
	if len(data) > wire.MaxFile {
		return wire.Parcel{}, fmt.Errorf("it is over %d MB, and too large to send: carry it to the rooms", wire.MaxFile>>20)
	}
	p := wire.Parcel{Digest: wire.DigestOf(data), Size: len(data)}
	return p, keep.Write(a.own("parcels", string(p.Digest)), data)
}

// Piece reads a parcel from an offset. The caller must know that the parcel is one of Wrap's.
func (a *Archive) Piece(p wire.Parcel, offset int) (wire.Piece, error) {
	if offset < 0 || offset >= p.Size {
		return wire.Piece{}, fmt.Errorf("a room asked for byte %d of %d", offset, p.Size)
	}
	f, err := os.Open(a.own("parcels", string(p.Digest)))
	if err != nil {
		return wire.Piece{}, err
	}
	data, err := io.ReadAll(io.NewSectionReader(f, int64(offset), wire.MaxPiece))
	return wire.Piece{Parcel: p.Digest, Offset: offset, Data: data}, errors.Join(err, f.Close())
}

// Move gives a game to another laptop, as far as HQ has it. From now on the old one is refused.
func (a *Archive) Move(id wire.GameID, to Owner, move wire.ID) error {
	if err := a.handOver(id, to, move); err != nil {
		return err
	}
	return a.save()
}

func (a *Archive) handOver(id wire.GameID, to Owner, move wire.ID) error {
	a.mu.Lock()
	defer a.mu.Unlock()
	e := a.games[id]
	data, err := os.ReadFile(a.path(id, e))
	if err != nil {
		return err
	}
	parcel, err := a.Wrap(data[:bytes.LastIndexByte(data, '\n')+1])
	if err != nil {
		return err
	}
	// The new owner goes on from the last whole record.
	if err := os.Truncate(a.path(id, e), int64(parcel.Size)); err != nil {
		return err
	}
	// A new edition disowns what earlier owners sent, should the game ever return to one.
	*e, a.unsaved = entry{Owner: to, File: e.File, Edition: e.Edition + 1, Handover: Handover{e.Room, parcel, move}}, true
	return nil
}
