package room

import (
	"dais/ui/internal/hq/wire"
)

// parcels are the packets and moved games that the brief names. They are kept
// only in memory, so a packet is on no disk before its match starts.
type parcels struct {
	whole map[wire.Digest][]byte
	// coming is the one being fetched, and data its bytes so far.
	coming wire.Parcel
	data   []byte
	asked  bool
}

// fetch asks for the next piece of the first parcel that is missing, and
// forgets those that are no longer the room's.
func (s *session) fetch() {
	p, whole, missing := &s.parcels, map[wire.Digest][]byte{}, wire.Parcel{}
	for _, m := range s.brief.Matches {
		switch data, have := p.whole[m.Parcel.Digest]; {
		case s.kept.Begun[m.ID]:
		case have:
			whole[m.Parcel.Digest] = data
		case missing.Size == 0:
			missing = m.Parcel
		}
	}
	if p.whole = whole; missing != p.coming {
		p.coming, p.data, p.asked = missing, nil, false
	}
	if missing.Size > 0 && !p.asked {
		p.asked = s.post(s.secret.Reports(), wire.Up{Fetch: &wire.Piece{Parcel: missing.Digest, Offset: len(p.data)}})
	}
}

func (p *parcels) take(piece wire.Piece) {
	if piece.Parcel != p.coming.Digest || piece.Offset != len(p.data) || len(piece.Data) == 0 {
		return
	}
	if p.data, p.asked = append(p.data, piece.Data...), false; len(p.data) < p.coming.Size {
		return
	}
	if wire.DigestOf(p.data) == p.coming.Digest {
		p.whole[p.coming.Digest] = p.data
	} else {
		// It is damaged at HQ, and asking again at once would only spin.
		p.asked = true
	}
	p.data = nil
}
