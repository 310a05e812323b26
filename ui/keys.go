package ui

import (
	"fmt"
	"slices"
	"strings"

	"github.com/charmbracelet/bubbles/key"
	tea "github.com/charmbracelet/bubbletea"

	"dais/game"
	"dais/ui/internal/keymap"
	"dais/ui/internal/widget"
)

// hotkey is one key of the match screen. The same row drives the key, the
// help line, the help page and the reference in the docs.
type hotkey struct {
	key.Binding
	// about is the help page's description.
	about string
	// role, if set, is the offer that the key plays, and verb the command that
	// explains why not when there is no such offer.
	role game.Role
	verb game.Verb
	// act is what the key does otherwise.
	act func(*match, tea.KeyMsg)
	// when says whether it applies now. The default is whenever verb does.
	when func(*match) bool
}

func bind(shown, short string, keys ...string) key.Binding {
	if keys == nil {
		keys = []string{shown}
	}
	return key.NewBinding(key.WithKeys(keys...), key.WithHelp(shown, short))
}

// do adapts a method that needs no key.
func do(act func(*match)) func(*match, tea.KeyMsg) { return func(m *match, _ tea.KeyMsg) { act(m) } }

func plays(verb game.Verb) func(*match, tea.KeyMsg) {
	return func(m *match, _ tea.KeyMsg) { m.do(game.Command{Verb: verb}) }
}

// hotkeys returns the keys as a moderator has moved them.
func hotkeys(moved keymap.Map) []hotkey {
	rows := usualHotkeys()
	for i := range rows {
		h := &rows[i]
		if keys := moved[h.Help().Key]; keys != nil {
			h.Binding = bind(keys[0], h.Help().Desc, keys...)
		} else {
			// A spare key for the same thing gives way to one that has been moved onto it.
			h.SetKeys(slices.DeleteFunc(h.Keys(), func(k string) bool { return moved.Usual(k) != k })...)
		}
	}
	return rows
}

// usualHotkeys lists the keys, those that the help line should name first at the top.
func usualHotkeys() []hotkey {
	digits := strings.Split("1234567890", "")
	return []hotkey{
		{Binding: bind("y", "re-score"), about: "Accept the correction on offer", act: do((*match).acceptFix), when: func(m *match) bool { return m.fix.Label != "" }},
		{Binding: bind("1-0", "pick", digits...), about: "On a board, pick that row; on SIGame's, the theme's number and then the question's", act: (*match).pickByNumber, when: (*match).hasBoard},
		{Binding: bind("←→↑↓", "move", "left", "right", "up", "down", "pgup", "pgdown"), about: "Move over the board", act: (*match).moveOnBoard, when: (*match).hasBoard},
		{Binding: bind("enter", "pick"), about: "Pick the cell under the cursor; a click does too", act: do((*match).pickAtCursor), when: (*match).hasBoard},
		{Binding: bind("1-0", "buzz", digits...), about: "Buzz that seat; 0 is seat 10. With more seats than that, a team's letter and then the player's number. Another replaces an unruled buzz", verb: game.Buzz, act: (*match).digit},
		{Binding: bind("enter", ""), about: "SIGame: open the buzzers", role: game.RoleOpen, when: func(m *match) bool { return m.v.Closed }},
		{Binding: bind("r", ""), about: "Right: the buzz, or the bonus part", role: game.RoleRight, verb: game.Right},
		{Binding: bind("p", ""), about: "Right, for a power; or all in", role: game.RolePower, verb: game.Right},
		{Binding: bind("+", ""), about: "Right, for a superpower", role: game.RoleSuperpower, verb: game.Right},
		{Binding: bind("n", ""), about: "Neg: wrong during the reading", role: game.RoleNeg, verb: game.Neg},
		{Binding: bind("w", ""), about: "Wrong, with no penalty: the buzz, or the bonus part", role: game.RoleWrong, verb: game.Wrong},
		{Binding: bind("space", ""), about: "The tossup is dead; pass a part of a 60-second round; go on after a break", role: game.RoleAdvance, verb: game.EndTossup},
		{Binding: bind("esc", ""), about: "Back out, or clear an accidental buzz", role: game.RoleClear, act: do((*match).backOut)},
		{Binding: bind("o", "protests"), about: "In a break, list and settle protests", act: do((*match).listProtests), when: (*match).protestsAwait},
		{Binding: bind("e", "export"), about: "At the end, write the result for the stats room: QBJ, or else a scoresheet to print", act: do((*match).export), when: (*match).isReallyOver},
		{Binding: bind("enter", "next match"), about: "Set up the next match", act: do((*match).nextMatch), when: (*match).isReallyOver},
		{Binding: bind("enter", "substitute"), about: "In a break, make the planned substitutions", act: do((*match).runSubstitutions), when: (*match).substitutionsDue},
		{Binding: bind("←→", "word", "left", "right"), about: "Mark the buzz word, before or after the ruling; a click does too", act: (*match).arrow, when: (*match).hasBuzzToMark},
		{Binding: bind("d", "media"), about: "SIGame: open the question's image, sound or video in the system's viewer", act: do((*match).chooseMedia), when: (*match).hasMedia},
		{Binding: bind("x", "more"), about: "SIGame: reveal, go back, change round, remove a cell, set an option", act: do((*match).showMenu), when: func(m *match) bool { return m.v.Menu != nil }},
		{Binding: bind("u", "undo"), about: "Undo", verb: game.Undo, act: plays(game.Undo)},
		{Binding: bind("ctrl+r", "redo"), about: "Redo", verb: game.Redo, act: plays(game.Redo)},
		{Binding: bind("c", "clock"), about: "Start or stop the game clock", act: do((*match).toggleClock), when: (*match).isTimed},
		{Binding: bind("tab", "now/after"), about: "Switch between the real game and the game after the plan", act: do((*match).toggleAfter), when: (*match).hasPlan},
		{Binding: bind("h", "history"), about: "History: correct an earlier ruling, or the set-up", act: do((*match).openHistory)},
		{Binding: bind("s", "sub"), about: "Substitute", verb: game.Substitute, act: do((*match).substitute)},
		{Binding: bind("t", "timeout"), about: "Timeout", verb: game.Timeout, act: do((*match).timeout)},
		{Binding: bind("o", "protest"), about: "Object: mark a protest of the latest ruling", verb: game.Protest, act: do((*match).protest), when: func(m *match) bool { return m.v.Allows(game.Protest) && !m.protestsAwait() }},
		{Binding: bind("x", "replace"), about: "Throw out the question, and read another; or note a spoiled bonus part", verb: game.Replace, act: do((*match).replace)},
		{Binding: bind("g", "plan"), about: "The plan: run, move or cancel its entries", act: do((*match).openPlan)},
		{Binding: bind("i", "what if"), about: "Planning mode, on or off: keys and commands are planned, not played", act: do((*match).togglePlanning)},
		{Binding: bind("f", "confer"), about: "A player conferred", verb: game.Confer, act: do((*match).confer)},
		{Binding: bind("enter", "count down"), about: "The reading has ended: count down; or accept the guessed word", act: do((*match).enter), when: (*match).isReading},
		{Binding: bind("m", "jump"), about: "Mark the buzz word by two letters: its line's, then its own", act: do((*match).showLabels), when: (*match).canMark},
		{Binding: bind("e", "end"), about: "Mark the buzz as after the end of the question", act: do((*match).markEnd), when: (*match).isReading},
		{Binding: bind("↑↓", "scroll", "up", "down", "pgup", "pgdown"), about: "Scroll; with a buzz, move the mark by a line", act: (*match).arrow, when: func(m *match) bool { return !m.hasCard() && !m.hasBoard() }},
		{Binding: bind("a", "answer"), about: "Show a long answer line, or the notes, whole", act: do((*match).showAnswer), when: (*match).isReading},
		{Binding: bind("v", "scoresheet"), about: "View the whole scoresheet", act: do((*match).showSheet)},
		{Binding: bind("b", "hide"), about: "Blank the screen, until the next key", act: do((*match).hide)},
		{Binding: bind("l", "load"), about: "Load a packet, or more questions", verb: game.Load, act: do((*match).pickPacket)},
		{Binding: bind("k", "check"), about: "Check the buzzers, and assign buttons to seats", act: do((*match).checkBuzzers), when: func(m *match) bool { return m.app.box.inUse() }},
		{Binding: bind("ctrl+s", "save as"), about: "Go on saving the game in another file", act: do((*match).saveAs)},
		{Binding: bind(":", "command", ":", ";"), about: "Type a command", act: do((*match).openLine)},
		{Binding: bind("?", "help", "?", "/", "f1"), about: "Help", act: do((*match).showHelp)},
		{Binding: bind(guideKey, "guide"), about: "In `dais demo`, start the guided match, or leave it", act: func(*match, tea.KeyMsg) {}, when: (*match).guided},
		{Binding: bind("ctrl+c", "quit"), about: "Quit. The game is already saved", act: func(*match, tea.KeyMsg) {}},
	}
}

// keyName ignores Caps Lock.
func keyName(k tea.KeyMsg) string {
	if k.String() == " " {
		return "space"
	}
	return strings.ToLower(k.String())
}

// keyFor names the key that does what a usual one does.
func (m *match) keyFor(usual string) string { return m.app.keys.Name(usual) }

// usualKey is the usual key for whatever k does.
func (m *match) usualKey(k tea.KeyMsg) string { return m.app.keys.Usual(keyName(k)) }

func (h hotkey) matches(k tea.KeyMsg) bool { return !k.Paste && slices.Contains(h.Keys(), keyName(k)) }

// hint names a key by what it would do now, if it applies.
func (h hotkey) hint(m *match, offers []game.Offer) (widget.Hint, bool) {
	hint := widget.Hint{Key: h.Help().Key, Does: h.Help().Desc}
	switch {
	case h.role != 0:
		offer, ok := offerFor(h.role, offers)
		hint.Does = offer.Label
		return hint, ok
	case h.when != nil:
		if rows := len(m.v.Board.Rows); hint.Key == "1-0" && rows < seatsOnDigits {
			hint.Key = fmt.Sprintf("1-%d", rows)
		}
		return hint, h.when(m)
	case h.verb == game.Buzz && m.hasManySeats():
		hint.Key = "A1-" + m.seatLabel(m.v.Seats[len(m.v.Seats)-1])
	case h.verb == game.Buzz && len(m.v.Seats) < seatsOnDigits:
		hint.Key = fmt.Sprintf("1-%d", len(m.v.Seats))
	}
	return hint, h.verb == "" || m.v.Allows(h.verb)
}

func offerFor(role game.Role, offers []game.Offer) (game.Offer, bool) {
	if i := slices.IndexFunc(offers, func(o game.Offer) bool { return o.Role == role }); i >= 0 {
		return offers[i], true
	}
	return game.Offer{}, false
}

func (m *match) isKeyFor(k tea.KeyMsg, verb game.Verb) bool {
	return slices.ContainsFunc(m.app.hotkeys, func(h hotkey) bool { return h.verb == verb && h.matches(k) })
}

// roleKey is the key that plays offers of a role.
func (m *match) roleKey(role game.Role) string {
	keys := m.app.hotkeys
	return keys[slices.IndexFunc(keys, func(h hotkey) bool { return h.role == role })].Help().Key
}
