package scoreboard

import (
	"context"
	"crypto/rand"

	"dais/game"
	"dais/packets"
	"dais/ui/internal/mediatype"
)

const mediaFolder = "media/"

// gallery is the media that can be fetched at one moment. It is never changed, so viewers can share it.
type gallery struct {
	loans map[piece]loan
	links links
}

// links has a URL for each item of a display, or "" for one that has no file in the package.
type links struct {
	Question []string `json:"question,omitempty"`
	Options  []string `json:"options,omitempty"`
	Answer   []string `json:"answer,omitempty"`
}

// piece is a file, as one question or its answer shows it.
type piece struct {
	cycle       int
	inAnswer    bool
	pack, entry string
	as          mediatype.Type
}

// loan lets whoever has the token fetch a piece, until it ends.
type loan struct {
	token string
	term  context.Context
	end   context.CancelFunc
}

// next returns the gallery of a display, and ends the loans that it has no use
// for. A piece that stays keeps its URL, so that a buzz does not restart it.
func (g gallery) next(d *game.Display) gallery {
	next := gallery{loans: map[piece]loan{}}
	if d != nil && d.Question != nil {
		from := piece{cycle: d.Question.Cycle, pack: d.Package}
		next.links.Question = next.lend(g, from, d.Question.Items)
		next.links.Options = next.lend(g, from, d.Question.Options)
	}
	if d != nil && d.Answer != nil {
		next.links.Answer = next.lend(g, piece{cycle: d.Answer.Cycle, inAnswer: true, pack: d.Package}, d.Answer.Items)
	}
	for p, l := range g.loans {
		if _, stays := next.loans[p]; !stays {
			l.end()
		}
	}
	return next
}

// lend returns the items' URLs. Their pieces are like p in all but the file.
func (g gallery) lend(before gallery, p piece, items []game.ExhibitItem) (urls []string) {
	for _, item := range items {
		if item.Kind == packets.TextItem || !item.Media.Packaged() {
			urls = append(urls, "")
			continue
		}
		p.entry, p.as = item.Media.Entry, mediatype.Of(item.Kind, item.Media.Name)
		if l, ok := before.loans[p]; ok {
			g.loans[p] = l
		} else if _, ok := g.loans[p]; !ok {
			term, end := context.WithCancel(context.Background())
			g.loans[p] = loan{rand.Text(), term, end}
		}
		urls = append(urls, mediaFolder+g.loans[p].token)
	}
	return urls
}

func (g gallery) find(token string) (piece, loan, bool) {
	for p, l := range g.loans {
		if l.token == token {
			return p, l, true
		}
	}
	return piece{}, loan{}, false
}
