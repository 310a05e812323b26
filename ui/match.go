package ui

import (
	"strings"

	"dais/game"
	"dais/game/table"
	"dais/packets"
	"dais/ui/internal/theme"
	"dais/ui/internal/widget"
)

// match is the screen of a game.
type match struct {
	widget.Host
	app   *app
	table *table.Table
	// from is the files that the game was set up from, for the next match.
	from game.Options

	// shown is the game that is drawn, and v and sheet describe it.
	shown game.Stack
	v     game.View
	sheet game.Sheet
	// lens says whether that is the real game. ghost is the game after the
	// plan, to draw beside the real one.
	lens  lens
	ghost game.View
	// imagined is the first plan entry of a what-if, or 0.
	imagined int

	reader  reader
	picker  picker
	card    *widget.Card
	chord   chord
	marker  marker
	line    commandLine
	timers  timers
	presses presses
	handIn  handIn
	guide   guide
	hidden  bool

	// ruling stays until the next one, so that a doubled key is noticed. note
	// is anything else that the last key brought.
	ruling, note styled
	// cutShort is both of those, if they did not fit when last drawn.
	cutShort   string
	lastRuling keystroke
	// fix is a correction that one key accepts.
	fix game.Offer
	// takenBack holds the titles of questions that were shown and then undone.
	takenBack map[string]bool
	// targets is what a click can hit, as last drawn.
	targets []target
}

// styled is a message with its pen.
type styled struct {
	text string
	pen  theme.Pen
}

func newMatch(a *app, t *table.Table, from game.Options) *match {
	m := &match{app: a, table: t, from: from, takenBack: map[string]bool{}}
	m.refresh()
	m.turnOver(game.View{})
	return m
}

// refresh reads the game again.
func (m *match) refresh() {
	m.shown, m.v, m.ghost = m.table.Game(), m.table.View(), game.View{}
	if m.lens != lensNow {
		m.preview()
	} else if m.hasPlan() {
		m.ghost = nextLineup(m.table.Plan().After.View())
	}
	m.sheet = m.shown.Sheet()
}

// tell shows something that is not the result of a command.
func (m *match) tell(text string) { m.note = styled{packets.Clean(text), theme.Strong} }

func (m *match) refuse(err error) {
	text := packets.Clean(err.Error())
	m.note = styled{"✗ " + text, theme.Wrong.And(theme.Strong)}
}

// do plays a command, and reports whether it was accepted.
func (m *match) do(c game.Command) bool {
	c, before := m.inPlanning(c), m.table.View()
	m.callTimeBefore(c)
	r, err := m.table.Do(c)
	if err != nil {
		m.refuse(err)
		return false
	}
	runs := c.Verb == game.Plan && (c.Planning == game.PlanRun || c.Planning == game.PlanRunAll)
	if runs {
		m.lens, m.imagined = lensNow, 0
	}
	m.refresh()
	if c.Verb == game.SetClock || c.Verb == game.Plan && !runs {
		m.note = styled{r.String(), theme.Plain}
		return true
	}
	ruling := m.ruling
	m.respond(r)
	m.ruling.pen = scorePen(before, m.v)
	// The banner shows a buzz, and the ruling before it stays in view.
	if c.Verb == game.Buzz {
		m.ruling = ruling
	}
	m.noteTakenBack(c.Verb, before)
	if c.Verb == game.Undo && m.app.box.inUse() {
		m.presses.held = true
	}
	if c.Verb != game.Mark && c.Verb != game.Protest {
		m.turnOver(before)
	}
	return true
}

func (m *match) respond(r game.Response) {
	// The banner has the result.
	if m.isOver() {
		r.Next = strings.TrimSuffix(r.Next, m.v.Cue+".")
	}
	m.ruling = styled{strings.TrimSpace(r.Did + ". " + r.Next), theme.Plain}
	m.note, m.fix = styled{strings.Join(r.Warnings, " "), theme.Strong}, r.Fix
}

// scorePen is green for points won and red for points lost.
func scorePen(before, after game.View) theme.Pen {
	pen := theme.Plain
	for i := range min(len(before.Teams), len(after.Teams)) {
		switch change := after.Teams[i].Score - before.Teams[i].Score; {
		case change < 0:
			return theme.Wrong
		case change > 0:
			pen = theme.Right
		}
	}
	return pen
}

// turnOver starts afresh whatever belonged to the moment before a command.
func (m *match) turnOver(before game.View) {
	sameQuestion := before.Reading.Title == m.v.Reading.Title
	if !sameQuestion || before.Reading.Current != m.v.Reading.Current {
		m.reader.rewind()
	}
	m.picker.rowGiven = false
	m.marker.turnOver(before, m.v)
	m.timers.turnOver(before, m.v, m.app.now())
	m.presses.turnOver(m.v)
}

// noteTakenBack remembers questions that a correction took off the screen
// unplayed: the moderator may have begun to read them aloud.
func (m *match) noteTakenBack(verb game.Verb, before game.View) {
	was, now := before.Reading.Title, m.v.Reading.Title
	switch {
	case was == now:
	case verb == game.Undo, verb == game.Amend && before.Cycle == m.v.Cycle:
		m.takenBack[was] = true
		delete(m.takenBack, now)
	case verb != game.Amend:
		delete(m.takenBack, was)
	}
}

func (m *match) shownBefore() bool { return m.v.Reading.Title != "" && m.takenBack[m.v.Reading.Title] }

// settle runs after every message, to keep the box and the timers in step.
func (m *match) settle() {
	m.app.box.show(m.table.View(), m.presses.turn, m.boxMode())
	if menu, ok := m.Panel.(interface{ DropDigitKeys() }); ok && m.app.box.typesDigits {
		menu.DropDigitKeys()
	}
	m.watchClock()
	m.scheduleTick()
}
