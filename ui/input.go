package ui

import (
	"fmt"
	"time"

	tea "github.com/charmbracelet/bubbletea"

	"dais/game"
	"dais/ui/internal/theme"
)

func (m *match) key(k tea.KeyMsg) {
	m.app.keysTrouble = nil
	switch button, digit := digitOf(k); {
	case m.guideTakes(k):
	case digit && m.app.box.typesDigits:
		m.typedPress(button)
	default:
		m.route(k)
	}
}

// route passes a key to whatever is in front.
func (m *match) route(k tea.KeyMsg) {
	wasHeld := m.presses.held
	m.presses.held = false
	switch {
	case m.hidden:
		m.hidden = false
	case m.line.input != nil:
		m.lineKey(k)
	case m.Panel != nil:
		m.Key(k)
	case k.Paste:
		m.tell("Pasted text does nothing here. Press " + m.keyFor(":") + " first to paste a command.")
	case m.lensKey(k), m.chordKey(k), m.cardKey(k), m.markerKey(k), m.expiryKey(k):
	// The key that lets the box go again should not also clear a buzz.
	case wasHeld && k.Type == tea.KeyEsc && m.v.Floor == 0:
	default:
		m.hotkey(k)
	}
}

func (m *match) hotkey(k tea.KeyMsg) {
	offers := m.offers()
	var found *hotkey
	for i, h := range m.app.hotkeys {
		// Of two rows for one key, the first that applies has it.
		if h.matches(k) {
			if found = &m.app.hotkeys[i]; h.when == nil || h.when(m) {
				break
			}
		}
	}
	if found == nil {
		m.tell(fmt.Sprintf("%s is not a key here. Press %s for the keys.", keyName(k), m.keyFor("?")))
		return
	}
	if _, digit := digitOf(k); !digit {
		m.picker.rowGiven = false
	}
	m.note = styled{}
	switch offer, ok := offerFor(found.role, offers); {
	case ok && offer.Role == game.RoleAdvance && m.substitutionsDue():
		m.substituteFirst(offer.Command)
	case ok:
		m.app.pace.learn(offer.Command.Word, m.timers.readingTime(m.app.now()))
		m.do(offer.Command)
		m.noteDoubled(keystroke{found.Help().Key, m.app.now()})
	case found.act != nil:
		found.act(m, k)
	default:
		m.explain(*found)
	}
}

// keystroke is a ruling key, and when it came.
type keystroke struct {
	name string
	at   time.Time
}

// noteDoubled points out a key that came again before anything could have been
// read. It is not ignored, since a moderator catching up from paper means it.
func (m *match) noteDoubled(k keystroke) {
	const bounce = 150 * time.Millisecond
	if last := m.lastRuling; last.name == k.name && k.at.Sub(last.at) < bounce && m.note.text == "" {
		m.note = styled{fmt.Sprintf(" %s came twice at once. If that was a slip, %s takes one back. ", k.name, m.keyFor("u")), theme.Buzzed}
	}
	m.lastRuling = k
}

func (m *match) offers() []game.Offer { return m.shown.Offers(m.marker.forRuling(m.v)) }

func (m *match) backOut() { m.marker, m.fix = marker{}, game.Offer{} }

func (m *match) acceptFix() {
	if m.fix.Label == "" {
		m.tell("There is no correction on offer.")
		return
	}
	m.do(m.fix.Command)
}

func (m *match) hide() { m.hidden = true }

func (m *match) isOver() bool       { return m.v.Phase == game.PhaseOver }
func (m *match) isReallyOver() bool { return m.isOver() && m.lens == lensNow }
func (m *match) isReading() bool    { return m.v.Reading.Title != "" }
