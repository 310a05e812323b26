package ui

import (
	"strings"

	"dais/ui/internal/scoreboard"
)

// audience is the scoreboard, if one was asked for. It outlasts a match, so
// that the projector needs no attention between rounds.
type audience struct{ server *scoreboard.Server }

func (a *audience) open(address string) (err error) {
	if address != "" {
		a.server, err = scoreboard.Start(address)
	}
	return err
}

// follow shows a match that has just opened, and tells the moderator where.
func (a *audience) follow(m *match) {
	if a.server != nil {
		m.table.Listen(a.server.Hear)
		// A packet's warnings can fill the note, whose end is then cut off.
		m.tell(strings.TrimSpace("The scoreboard is at " + a.server.URL() + "  " + m.note.text))
	}
}

// publish is called once a key or a press has done all that it does.
func (a *audience) publish() {
	if a.server != nil {
		a.server.Publish()
	}
}

func (a *audience) close() {
	if a.server != nil {
		a.server.Close()
	}
}
