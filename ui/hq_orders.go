package ui

import (
	"slices"

	"dais/game"
	"dais/game/plan"
	"dais/packets"
	"dais/ui/internal/flow"
	"dais/ui/internal/hq/room"
	"dais/ui/internal/hq/wire"
	"dais/ui/internal/theme"
)

// arrival is an order in the room's queue.
type arrival struct {
	room.Order
	// game and cycle were in play when it came.
	game  string
	cycle int
	// due says that it may be shown, and done that it is shown no more.
	due, done bool
	// refusal is why the plan would not take it, when the game was at revision tried.
	refusal string
	tried   int
}

// sortOrders takes in new orders, and lets through those whose cycle has ended.
func (a *app) sortOrders() {
	var id string
	var v game.View
	if a.match != nil {
		id, v = a.match.table.ID(), a.match.table.View()
	}
	for _, o := range a.hq.news.Orders {
		in := a.hq.inbox[o.ID]
		if in == nil {
			in = &arrival{Order: o, game: id, cycle: v.Cycle}
			a.hq.inbox[o.ID] = in
		}
		if !in.due && (o.Kind == wire.Interrupt || v.Reading.Title == "" || id != in.game || v.Cycle != in.cycle) {
			in.due = true
			a.ring()
		}
		if o.Kind == wire.Planned {
			a.planOrder(in)
		}
	}
}

// planOrder puts a command into its game's plan, where it does nothing until the moderator runs it.
func (a *app) planOrder(in *arrival) {
	m := a.match
	if m == nil || wire.GameID(m.table.ID()) != in.Game {
		if a.hq.news.Games[in.Game] == "" && in.refusal == "" {
			in.refusal, in.done = "that game is not on this laptop", true
			a.hq.client.Answer(in.ID, in.refusal)
		}
		return
	}
	listed := slices.ContainsFunc(m.table.Plan().Entries, func(e plan.Entry) bool { return e.Command == in.Text })
	switch {
	case in.Planned && !listed && !in.done:
		// Running or cancelling it says as much as the key would.
		in.done = true
		a.hq.client.Answer(in.ID, "")
	// A what-if is made of the plan's last entries, and would take this one with it.
	case in.Planned, m.lens != lensNow, in.tried == m.table.Revision():
	default:
		in.refusal, in.tried, in.done = "", m.table.Revision(), false
		if !listed {
			if _, err := m.table.Run("PLAN " + in.Text); err != nil {
				in.refusal = err.Error()
				return
			}
		}
		in.Planned = true
		a.hq.client.Began(in.ID)
		m.refresh()
	}
}

// next returns the first order that is on show or, if due is false, the first that is waiting.
func (l *hqLink) next(due bool) *arrival {
	for _, o := range l.news.Orders {
		if in := l.inbox[o.ID]; in != nil && !in.done && in.due == due {
			return in
		}
	}
	return nil
}

func (a *app) orderText(in *arrival) string {
	switch {
	case in.Kind != wire.Planned:
		return "HQ: " + in.Text
	case in.Planned:
		return "HQ has put " + in.Text + " into the plan: " + a.keys.Name("g") + " opens it, to run."
	case in.refusal != "":
		return "HQ's " + in.Text + " cannot be planned: " + in.refusal + "."
	}
	return "HQ has " + in.Text + " for another game: reopen that from the room's matches."
}

// trouble is what the moderator has yet to read about the link.
func (l *hqLink) trouble() string {
	link := l.news.Trouble
	if l.linkedOnce && l.news.Link == room.Offline {
		link = ""
	}
	for _, text := range []string{l.news.Clash, l.news.Rejection, link} {
		if text != "" && !l.dismissed[text] {
			return text
		}
	}
	return ""
}

// hqKey deals with the first thing on show, or else brings out what is waiting, or else opens the menu.
func (a *app) hqKey() {
	switch l, shown, waiting := &a.hq, a.hq.next(true), a.hq.next(false); {
	case shown != nil:
		// A command for a game that is not open stays with HQ until that is reopened.
		if shown.done = true; shown.Kind != wire.Planned || shown.Planned || shown.refusal != "" {
			l.client.Answer(shown.ID, shown.refusal)
		}
		if a.match != nil {
			// It may have come just as the key was pressed for something else.
			a.match.note = styled{packets.Clean(a.orderText(shown)), theme.Plain}
		}
	case l.trouble() != "" && !a.inLobby():
		l.dismissed[l.trouble()] = true
	case waiting != nil:
		waiting.due = true
	default:
		a.openHQMenu()
	}
}

// hqRows go under whatever screen is showing, so that nothing above them moves.
func (a *app) hqRows(width, most int) (rows []string) {
	if a.hq.client == nil {
		return nil
	}
	add := func(text, key string, pen theme.Pen) {
		lines := flow.Paragraph(packets.Clean(text), width-3-flow.Width(key), theme.Plain)
		for i, line := range lines {
			if i > 0 {
				key = ""
			}
			// The screen's last cell must stay blank.
			rows = append(rows, pen.Write(flow.Spread(" "+line, key, width-1)))
		}
	}
	m, in := a.match, a.hq.next(true)
	inMatch := m != nil && a.screen == screen(m)
	switch hidden := inMatch && m.hidden; {
	case in != nil && in.Kind == wire.Interrupt:
		add("! "+a.orderText(in), hqKey+" got it ", theme.Alarm)
	case hidden:
	case in != nil:
		add(a.orderText(in), hqKey+" got it ", theme.Selected.And(theme.Strong))
	case a.hq.trouble() != "" && !a.inLobby():
		add(a.hq.trouble(), hqKey+" hide ", theme.Wrong)
	}
	if inMatch && !m.hidden {
		for _, text := range m.notesFromHQ() {
			add("HQ's note on this question: "+text, "", theme.Buzzed)
		}
		if next := a.offer(); next != nil && m.Panel == nil {
			add("Ready: "+matchTitle(next.Match)+". enter starts it.", "", theme.Accent)
		}
	}
	return rows[:min(len(rows), most)]
}

func (m *match) questionForHQ() wire.Question {
	return wire.Shelf{Round: m.shown.Setup().Round, Packets: m.sheet.Packets}.Reading(m.v)
}

func (m *match) notesFromHQ() (texts []string) {
	if len(m.app.hq.news.Notes) == 0 {
		return nil
	}
	key := m.questionForHQ().Key
	for _, n := range m.app.hq.news.Notes {
		if n.Question == key {
			texts = append(texts, n.Text)
		}
	}
	return texts
}
