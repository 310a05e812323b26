package ui

import (
	"cmp"
	"errors"
	"fmt"
	"slices"
	"strings"
	"time"

	tea "github.com/charmbracelet/bubbletea"

	"dais/game"
	"dais/game/report"
	"dais/game/table"
	"dais/packets"
	"dais/ui/internal/flow"
	"dais/ui/internal/hq/room"
	"dais/ui/internal/hq/wire"
	"dais/ui/internal/prefs"
	"dais/ui/internal/theme"
	"dais/ui/internal/widget"
)

// lobby is where a room waits for HQ to release its next match.
type lobby struct {
	widget.Host
	app *app
	// request is what the flags or the last match leave for the next: a box, and perhaps a path.
	request     request
	unfinished  []*table.Table
	cursor, top int
	trouble     string
}

// choice is a game that the lobby can open.
type choice struct {
	label string
	teams []game.Team
	open  func() error
}

func (a *app) openLobby(p request) {
	// Only this tournament's are listed, so a damaged game is left for `dais resume` to name.
	unfinished, _ := a.unfinished(8)
	a.screen = &lobby{app: a, request: p, unfinished: unfinished}
}

func (a *app) inLobby() bool {
	_, is := a.screen.(*lobby)
	return is
}

func (a *app) readyMatches() []room.Ready {
	return slices.DeleteFunc(slices.Clone(a.hq.news.Matches), func(r room.Ready) bool { return a.hq.begun[r.ID] || r.Begun != "" })
}

// newPackets has a choice for a packet that HQ has released in place of the open game's.
func (a *app) newPackets() (choices []choice) {
	for _, r := range a.hq.news.Matches {
		if m := a.match; m != nil && r.Begun == wire.GameID(m.table.ID()) {
			choices = append(choices, choice{label: "Change this game's packet to HQ's new one", open: func() error { return m.changePacket(r) }})
		}
	}
	return choices
}

// changePacket amends the set-up, so that the game keeps its identity and the change can be undone.
func (m *match) changePacket(r room.Ready) error {
	kit, err := r.Kit()
	if err != nil {
		return err
	}
	m.look(lensNow)
	setup := m.shown.Setup()
	setup.Rules, setup.Packet, setup.Extras = kit.Rules, kit.Packet, kit.Extras
	if !m.amendStart(game.Command{Setup: &setup}) {
		return errors.New(m.note.text)
	}
	if m.app.screen = m; len(m.sheet.Lines) > 0 {
		m.tell("What was played on the old packet still counts: " + m.keyFor("h") + " can take it out.")
	}
	return nil
}

func matchTitle(m wire.Match) string {
	var names []string
	for _, t := range m.Teams {
		names = append(names, t.Name)
	}
	title := strings.Join(names, " v ")
	if m.Round > 0 {
		title = fmt.Sprintf("Round %d, %s", m.Round, title)
	}
	if m.From != "" {
		title += ", moved from " + wire.Title(m.From)
	}
	return packets.Clean(title)
}

// offer is the match that enter starts from the end of a game. One that a
// protest could still change is not left so lightly.
func (a *app) offer() *room.Ready {
	if m := a.match; m != nil && m.isReallyOver() && !m.v.Provisional {
		if ready := a.readyMatches(); len(ready) > 0 && ready[0].Data != nil {
			return &ready[0]
		}
	}
	return nil
}

func (a *app) watchOffer() {
	if next := a.offer(); next == nil {
		a.hq.offered = ""
	} else if next.ID != a.hq.offered {
		a.hq.offered, a.hq.offeredAt = next.ID, a.now()
	}
}

// nextFromHQ starts the match on offer. An enter that comes before the offer
// could be read was meant for something else, and only shows the lobby.
func (m *match) nextFromHQ() {
	a, p := m.app, request{box: m.app.box.settings}
	if next := a.offer(); next == nil || a.now().Sub(a.hq.offeredAt) < time.Second {
		a.openLobby(p)
	} else if err := a.startReady(*next, p); err != nil {
		m.refuse(err)
	}
}

func (a *app) startReady(r room.Ready, p request) error {
	t, err := r.Open(cmp.Or(p.path, prefs.NewGamePath(prefs.GamesDir(), a.now(), r.Teams)), a.tableConfig(&request{}))
	if err != nil {
		return err
	}
	response := game.Response{Did: matchTitle(r.Match), Warnings: t.Notices()}
	if p.box.IsZero() {
		p.box = a.prefs.Box
	}
	if err := a.connect(p.box); err != nil {
		response.Warnings = append(slices.Clip(response.Warnings), "No box: "+err.Error())
	}
	a.hq.begun[r.ID], a.prefs.Box = true, a.box.settings
	a.hq.client.Began(r.ID)
	a.show(t, request{})
	a.match.respond(response)
	a.audience.follow(a.match)
	return nil
}

// choices puts first a game that was cut off, so that enter is right after a crash too.
func (l *lobby) choices() []choice {
	a := l.app
	var first, ready, last []choice
	listed := map[wire.GameID]bool{}
	if a.match != nil {
		listed[wire.GameID(a.match.table.ID())] = true
	}
	reopen := func(id wire.GameID, label string) choice {
		listed[id] = true
		return choice{label: label, open: func() error { return a.resume(a.hq.news.Games[id], l.request.box) }}
	}
	for _, t := range l.unfinished {
		switch id, v := wire.GameID(t.ID()), t.View(); {
		case listed[id], a.hq.news.Games[id] == "":
		case v.Provisional:
			last = append(last, reopen(id, "Reopen "+report.Score(v)+", which has a protest open"))
		case a.match == nil:
			first = append(first, reopen(id, "Resume "+report.Score(v)+" · "+v.Stage))
		default:
			last = append(last, reopen(id, "Resume "+report.Score(v)+" · "+v.Stage))
		}
	}
	for _, o := range a.hq.news.Orders {
		if o.Kind == wire.Planned && !listed[o.Game] && a.hq.news.Games[o.Game] != "" {
			last = append(last, reopen(o.Game, "Reopen the game for HQ's "+packets.Clean(o.Text)))
		}
	}
	for _, r := range a.readyMatches() {
		c := choice{"Start " + matchTitle(r.Match), r.Teams, func() error { return a.startReady(r, l.request) }}
		if r.Data == nil {
			c.label += " (on its way)"
		}
		ready = append(ready, c)
	}
	return slices.Concat(a.newPackets(), first, ready, last)
}

func (l *lobby) key(k tea.KeyMsg) {
	a, choices := l.app, l.choices()
	l.trouble = ""
	switch {
	case l.Panel != nil:
		l.Key(k)
	case k.Paste, widget.Move(k, &l.cursor, len(choices)):
	case k.Type == tea.KeyEnter:
		err := errors.New("HQ has released no match to this room yet")
		if len(choices) > 0 {
			err = choices[l.cursor].open()
		}
		if err != nil {
			l.trouble = err.Error()
		}
	case k.Type == tea.KeyEsc && a.match != nil:
		a.screen = a.match
	case keyName(k) == "n":
		a.screen = a.newMatchForm(l.request)
	}
}

func (l *lobby) click(_, y int) {
	if l.Panel != nil && y >= formTop {
		l.Click(y - formTop)
	}
}

func (l *lobby) view(width, height int) []string {
	width = min(width, formWidth)
	inner, news := width-2, l.app.hq.news
	heading := strings.TrimSuffix(wire.Title(l.app.hq.client.Room())+" · "+news.Group, " · ")
	var body []string
	var hints []widget.Hint
	if l.Panel != nil {
		heading, body, hints = l.Panel.Title(), l.Panel.View(inner, height-formTop-1), l.Panel.Hints()
	} else {
		body, hints = l.body(inner, height-formTop-1)
	}
	rows := append([]string{flow.Rule(theme.Strong.Write("Dais · "+packets.Clean(heading)), l.app.hq.statusText(), width), ""}, indent(body)...)
	return append(flow.Rows(rows, height-1), " "+widget.HintLine(hints, inner))
}

func (l *lobby) body(width, height int) (rows []string, hints []widget.Hint) {
	news, choices := l.app.hq.news, l.choices()
	switch l.cursor = max(min(l.cursor, len(choices)-1), 0); {
	case len(choices) > 0:
		hints = []widget.Hint{{Key: "enter", Does: "go"}}
		rows = append(widget.List(len(choices), l.cursor, &l.top, width, height/2, func(i int) (string, string) { return "", choices[i].label }), "")
		for _, t := range choices[l.cursor].teams {
			if len(t.Players) > 0 {
				rows = append(rows, flow.Paragraph(packets.Clean(t.String()), width, theme.Plain)...)
			}
		}
	case news.Link == room.Joining:
		rows = []string{"Joining HQ…"}
	case news.Link == room.Linked && news.Clash == "":
		rows = flow.Paragraph("Waiting for the director to release a round. The match will appear here.", width, theme.Plain)
	}
	for _, text := range []string{l.trouble, news.Clash, news.Trouble} {
		if text != "" {
			rows = append(append(rows, ""), flow.Paragraph(packets.Clean(text), width, theme.Wrong.And(theme.Strong))...)
		}
	}
	hints = append(hints, widget.Hint{Key: "n", Does: "set up a match by hand"}, widget.Hint{Key: hqKey, Does: "call for help"})
	if l.app.match != nil {
		return rows, append(hints, widget.Hint{Key: "esc", Does: "back"})
	}
	return rows, append(hints, widget.Hint{Key: "ctrl+c", Does: "quit"})
}
