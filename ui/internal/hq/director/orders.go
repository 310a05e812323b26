package director

import (
	"crypto/rand"
	"fmt"

	"dais/game"
	"dais/ui/internal/hq/archive"
	"dais/ui/internal/hq/wire"
	"dais/ui/internal/wiring"
)

// give adds an order, and returns its number.
func (h *HQ) give(o wire.Order, target string, rooms ...*room) int {
	o.ID = wire.ID(rand.Text())
	to := map[wire.Key]wire.Ack{}
	for _, r := range rooms {
		to[wire.RoomKey(r.Name)] = wire.Ack{Progress: wire.Sent}
	}
	h.Orders = append(h.Orders, &order{o, target, to})
	return len(h.Orders)
}

func sends(kind wire.OrderKind) func(*HQ, *line) (string, error) {
	return func(h *HQ, l *line) (string, error) {
		target, rooms, err := h.takeRooms(l)
		if err != nil {
			return "", err
		}
		text, err := l.text()
		if err != nil {
			return "", err
		}
		n := h.give(wire.Order{Kind: kind, Text: text}, target, rooms...)
		return fmt.Sprintf("Order %d is sent to %s.", n, wiring.Plural(len(rooms), "room", "rooms")), nil
	}
}

func (h *HQ) rule(l *line) (string, error) {
	return h.planIn(l, "RESOLVE ", func(c game.Command, g archive.Summary) bool {
		return c.Number >= 1 && c.Number <= len(g.Docket) && g.Docket[c.Number-1] == game.ProtestOpen
	}, "%s has no open protest of that number: its scoresheet lists them")
}

func (h *HQ) plan(l *line) (string, error) {
	return h.planIn(l, "", func(game.Command, archive.Summary) bool { return true }, "%s has no game: wait for it to start one")
}

// planIn sends a command to the plan of the room's latest game that it fits.
func (h *HQ) planIn(l *line, verb string, fits func(game.Command, archive.Summary) bool, none string) (string, error) {
	h.readGrown()
	return h.edit(func() (string, error) {
		r, err := h.takeRoom(l)
		if err != nil {
			return "", err
		}
		if l.rest == "" {
			return "", errUsage
		}
		planned, err := game.Parse("PLAN " + verb + l.rest)
		if err != nil {
			return "", err
		}
		if len(planned.With) != 1 || len(l.rest) > wire.MaxText {
			return "", fmt.Errorf("HQ can only add one command to a plan: %w", errUsage)
		}
		c := planned.With[0]
		g, found := h.latestIn(r, func(g archive.Summary) bool { return fits(c, g) })
		if !found {
			return "", fmt.Errorf(none, r)
		}
		n := h.give(wire.Order{Kind: wire.Planned, Text: c.String(), Game: g.ID}, r.Name, r)
		return fmt.Sprintf("Order %d puts %s into the plan of %s (%s).", n, c, r, wire.ScoreLine(g.Teams)), nil
	})
}

func (h *HQ) takeCall(l *line) (*call, error) {
	n, err := l.number("a call's number", 1)
	if err == nil && n > len(h.Calls) {
		err = fmt.Errorf("there is no call %d: the panel's orders page lists them", n)
	}
	if err != nil {
		return nil, err
	}
	return h.Calls[n-1], nil
}

func (h *HQ) answer(l *line) (string, error) {
	c, err := h.takeCall(l)
	if err != nil {
		return "", err
	}
	if r := h.Rooms[wire.RoomKey(c.Room)]; l.rest != "" && r != nil {
		text, err := l.text()
		if err != nil {
			return "", err
		}
		// The moderator has stopped to ask, so the cycle will not end before the answer.
		h.give(wire.Order{Kind: wire.Interrupt, Text: text}, r.Name, r)
	}
	c.Status = Closed
	return "The call from " + wire.Title(c.Room) + " is closed.", nil
}

func (h *HQ) agree(l *line) (string, error) {
	c, err := h.takeCall(l)
	if err != nil {
		return "", err
	}
	if c.Question.Key == "" {
		return "", fmt.Errorf("%s called for help, and named no question: close the call with answer", wire.Title(c.Room))
	}
	if l.rest != "" {
		text, err := l.text()
		if err != nil {
			return "", err
		}
		c.Text = text
	}
	c.Status = Pinned
	return fmt.Sprintf("The note is pinned to %s in every room.", c.Question.Label), nil
}

func (h *HQ) group(l *line) (string, error) {
	r, err := h.takeRoom(l)
	if err != nil {
		return "", err
	}
	switch name := wire.Clip(l.all(), wire.MaxName); {
	case name == "":
		return "", errUsage
	case name == "-":
		r.Group = ""
		return r.String() + " is in no group.", nil
	case wire.KeyOf(name) == "all", h.Rooms[wire.RoomKey(name)] != nil:
		return "", fmt.Errorf("%q already means something in an order: give the group another name", name)
	default:
		r.Group = name
		return fmt.Sprintf("%s is in group %s.", r, name), nil
	}
}

func (h *HQ) drop(l *line) (string, error) {
	r, err := h.takeRoom(l)
	if err != nil {
		return "", err
	}
	if h.presence(r) == Live {
		return "", fmt.Errorf("%s is live, and would join again at once: close Dais there first", r)
	}
	key := wire.RoomKey(r.Name)
	delete(h.Rooms, key)
	for _, o := range h.Orders {
		if !o.To[key].Progress.Final() {
			delete(o.To, key)
		}
	}
	return r.String() + " is dropped.", nil
}
