package ui

import (
	"cmp"
	"errors"
	"fmt"
	"slices"
	"time"

	tea "github.com/charmbracelet/bubbletea"

	"dais/game"
	"dais/ui/internal/theme"
	"dais/ui/internal/widget"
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

func digitOf(k tea.KeyMsg) (button int, ok bool) {
	if k.Paste || k.Type != tea.KeyRunes || k.Runes[0] < '0' || k.Runes[0] > '9' {
		return 0, false
	}
	// 0 stands to the right of 9.
	return (int(k.Runes[0]-'0')+9)%10 + 1, true
}

// digitFor is the key of a seat, if it has one.
func digitFor(seat game.Seat) string {
	if seat > seatsOnDigits {
		return ""
	}
	return fmt.Sprint(int(seat) % 10)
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

// explain says why a ruling key does nothing now.
func (m *match) explain(h hotkey) {
	switch {
	case h.role == game.RoleNeg && m.v.Allows(game.Neg):
		// A moderator who says "no" to a bonus part reaches for either key.
		m.do(game.Command{Verb: game.Neg})
	case m.v.Allows(h.verb) && h.role == game.RoleAdvance:
		m.Panel = &widget.Menu{Heading: "End the question?", Items: []widget.Item{
			m.item("y", "Whoever is still to be ruled on is silent, which is wrong", "", game.Command{Verb: h.verb}),
			m.item("n", "Score nothing more", "", game.Command{Verb: game.Reveal}),
		}}
	case m.v.Allows(h.verb):
		m.refuse(fmt.Errorf("there is no power to give here: %s is right", m.roleKey(game.RoleRight)))
	default:
		m.refuse(m.whyNot(h.verb))
	}
}

// whyNot says in keys, where it can, why a command does not apply.
func (m *match) whyNot(verb game.Verb) error {
	right, wrong := m.roleKey(game.RoleRight), m.roleKey(game.RoleWrong)
	phase := m.v.Phase
	if !slices.Contains([]game.Verb{game.Buzz, game.Right, game.Wrong, game.Neg, game.EndTossup, game.Confer, game.Replace}, verb) && !m.isOver() {
		phase = ""
	}
	switch phase {
	case game.PhaseTossup:
		return errors.New("nobody has buzzed: press the seat's number first")
	case game.PhaseBuzzed:
		return fmt.Errorf("%s has the floor: rule with %s, %s or %s, or clear the buzz with esc", m.v.Seat(m.v.Floor).Name, right, m.roleKey(game.RoleNeg), wrong)
	case game.PhasePick:
		return errors.New("there is a choice to make first: arrows move, and enter picks")
	case game.PhaseAnswer:
		return fmt.Errorf("no buzzers now: rule with %s or %s", right, wrong)
	case game.PhaseScore, game.PhaseStake:
		return errors.New("there are numbers to enter first: type each, and press enter")
	case game.PhaseBonus:
		return fmt.Errorf("no buzzers now: rule each part with %s or %s", right, wrong)
	case game.PhaseBreak:
		return fmt.Errorf("this is a break: %s goes on", m.roleKey(game.RoleAdvance))
	case game.PhaseOver:
		return fmt.Errorf("the game is over: %s or %s can still correct it", m.keyFor("u"), m.keyFor("h"))
	default:
		_, _, _, err := m.shown.Do(game.Command{Verb: verb})
		return cmp.Or(err, errors.New("that does not apply now"))
	}
}

// allowed reports whether a command applies, and says why if it does not.
func (m *match) allowed(verb game.Verb) bool {
	if !m.v.Allows(verb) {
		m.refuse(m.whyNot(verb))
	}
	return m.v.Allows(verb)
}

func (m *match) digit(k tea.KeyMsg) {
	seat, _ := digitOf(k)
	m.buzzByHand(game.Seat(seat))
}

// buzzByHand is the moderator's word on who buzzed, so it replaces an unruled buzz.
func (m *match) buzzByHand(seat game.Seat) {
	buzz := game.Command{Verb: game.Buzz, Pos: seat.Pos()}
	if m.v.Floor == 0 {
		if m.allowed(game.Buzz) {
			m.do(buzz)
		}
		return
	}
	if seat == m.v.Floor {
		return
	}
	// Undoing the slip leaves no trace of it in the history.
	clearing := game.Command{Verb: game.Reset}
	if last, ok := m.shown.Latest(); ok && last.Verb == game.Buzz && m.lens == lensNow {
		clearing.Verb = game.Undo
	}
	cleared, _, _, _ := m.shown.Do(clearing)
	if _, _, _, err := cleared.Do(buzz); err != nil {
		m.refuse(err)
		return
	}
	ruling, marker := m.ruling, m.marker
	if m.do(clearing) && m.do(buzz) {
		m.ruling, m.marker, m.presses.held = ruling, marker, false
	}
}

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

// target is a stretch of a row that a click acts on.
type target struct {
	x, y, width int
	act         func()
}

func (m *match) click(x, y int) {
	if m.guided() {
		return
	}
	m.presses.held = false
	if m.hidden {
		m.hidden = false
		return
	}
	if m.lens == lensAfter && m.Panel == nil {
		m.look(lensNow)
		return
	}
	for _, t := range m.targets {
		if y == t.y && x >= t.x && x < t.x+t.width {
			t.act()
			return
		}
	}
}
