package ui

import (
	"fmt"
	"time"

	tea "github.com/charmbracelet/bubbletea"

	"dais/game/table"
	"dais/packets"
	"dais/ui/internal/hq/room"
	"dais/ui/internal/hq/wire"
	"dais/ui/internal/theme"
)

// hqKey is the one key that HQ has. It cannot be moved or typed into a field, so
// it works on every screen, and nothing from HQ ever needs a ruling key. The
// guide has it too, but only in the demo, which joins no HQ.
const hqKey = guideKey

// hqLink is the console's end of HQ. It outlasts a match.
type hqLink struct {
	// client is nil unless the console has joined an HQ.
	client *room.Client
	news   room.News
	// inbox has each order that has come, and dismissed the troubles that the moderator has read.
	inbox     map[wire.ID]*arrival
	dismissed map[string]bool
	begun     map[wire.ID]bool
	// linkedOnce says that the address and the code have worked, so an outage needs no advice.
	linkedOnce bool
	// offered is the match that the last screen of a game has shown since offeredAt.
	offered   wire.ID
	offeredAt time.Time
}

func (a *app) joinHQ(o Options) error {
	if o.HQ == "" {
		return nil
	}
	config, err := room.Configure(o.HQ, o.Room, o.Code)
	if err != nil {
		return err
	}
	a.hq = hqLink{client: room.Join(config), inbox: map[wire.ID]*arrival{}, dismissed: map[string]bool{}, begun: map[wire.ID]bool{}}
	a.listenToHQ()
	return nil
}

func (a *app) listenToHQ() {
	client := a.hq.client
	a.later(func() tea.Msg {
		if _, open := <-client.Changed(); !open {
			return nil
		}
		return doneMsg(func() {
			a.hq.hear(client.News())
			a.listenToHQ()
		})
	})
}

func (l *hqLink) hear(news room.News) {
	l.news, l.linkedOnce = news, l.linkedOnce || news.Link == room.Linked
	for text := range l.dismissed {
		// A trouble that ends and comes back is news again.
		if text != news.Trouble && text != news.Clash && text != news.Rejection {
			delete(l.dismissed, text)
		}
	}
}

// settleHQ runs after every message. It only hands the client the table, and never waits.
func (a *app) settleHQ() {
	if a.hq.client == nil {
		return
	}
	a.sortOrders()
	a.watchOffer()
	var t *table.Table
	if a.match != nil {
		t = a.match.table
	}
	a.hq.client.Follow(t, a.box.forHQ())
}

func (l *boxLink) forHQ() wire.Box {
	switch {
	case l.typesDigits, l.box != nil && l.status.Connected:
		return wire.BoxOK
	case l.box == nil:
		return wire.NoBox
	}
	return wire.BoxLost
}

// leaveHQ waits a moment for a last ruling to be delivered, if HQ is there to
// take it. A failure is said, and is not the console's: the game is kept.
func (a *app) leaveHQ() {
	client, patience := a.hq.client, 2*time.Second
	if client == nil {
		return
	}
	if a.hq.client = nil; client.News().Link == room.Offline {
		patience = 0
	}
	if err := client.Close(patience); err != nil {
		// A window that has been closed cannot be told.
		_, _ = fmt.Fprintln(a.terminal, "dais:", packets.Clean(err.Error()))
	}
}

// statusText is for the top row.
func (l *hqLink) statusText() string {
	switch {
	case l.client == nil:
		return ""
	case l.news.Link == room.Barred:
		return theme.Alarm.Write("✗ HQ")
	case l.news.Link != room.Linked:
		return theme.Muted.Write("○ no HQ")
	case l.next(false) != nil:
		return theme.Accent.Write("✉ HQ")
	case l.news.Calling:
		return theme.Accent.Write("● HQ called")
	}
	return theme.Muted.Write("● HQ")
}

func (m *match) hasHQ() bool { return m.app.hq.client != nil }
