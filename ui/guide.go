package ui

import (
	"fmt"
	"time"

	tea "github.com/charmbracelet/bubbletea"

	"dais/game"
)

// guideKey starts the guided match, and leaves it.
const guideKey = "ctrl+g"

// lesson is one step of the guided match. In say, %s stands for the key.
type lesson struct {
	say string
	// key is what the learner presses, by its usual name. Without one, seat buzzes after a while.
	key  string
	seat game.Seat
}

// lessons play three cycles of the built-in packet. The guide takes only the
// key that it asks for, so each finds the game as the one before left it.
var lessons = []lesson{
	{say: "Start reading the tossup aloud. A player is about to buzz.", seat: 6},
	{say: "Jo buzzed, and gives what the ANSWER line has. Press %s for right.", key: "r"},
	{say: "That earns the Foxes a bonus. Read the first part. They get it: %s.", key: "r"},
	{say: "They miss the second part: %s for wrong.", key: "w"},
	{say: "They get the third: %s. The bottom line always names the keys that work now.", key: "r"},
	{say: "The next tossup is up at once. Start reading.", seat: 2},
	{say: "Ben interrupted, and is wrong. Press %s for a neg.", key: "n"},
	{say: "The Owls are locked out. With no box, you enter a buzz yourself: Kit, in seat 7, buzzes. Press %s.", key: "7"},
	{say: "Kit is right: %s.", key: "r"},
	{say: "But that was before the (*), so it was a power. %s takes anything back.", key: "u"},
	{say: "Now %s, for a power.", key: "p"},
	{say: "Their bonus goes badly: %s.", key: "w"},
	{say: "And %s again.", key: "w"},
	{say: "They get the last part: %s.", key: "r"},
	{say: "You read this tossup to its end, and nobody buzzes. Press %s.", key: "space"},
	{say: "That is the game. But a coach points out that the last bonus part was wrong. %s opens the history.", key: "h"},
	{say: "Press %s to reach that ruling.", key: "up"},
	{say: "Press %s to correct it.", key: "enter"},
	{say: "Each choice shows the score that it would give. Press %s.", key: "w"},
}

// guide is the guided match's state.
type guide struct {
	// offered says that this is the demo.
	offered bool
	// left are the lessons to come, and none unless the guide is running.
	left []lesson
	// due is when the next simulated buzz comes, or zero.
	due time.Time
}

func (m *match) guided() bool { return len(m.guide.left) > 0 }

func (m *match) offersGuide() bool { return m.guide.offered && m.table.Revision() == 1 }

// guideTakes keeps from the game any key but the one that the lesson asks for.
func (m *match) guideTakes(k tea.KeyMsg) bool {
	name := keyName(k)
	switch {
	case name == guideKey && m.guided():
		m.guide = guide{}
		m.tell("You have left the guide.")
	case name == guideKey && m.offersGuide():
		m.startGuide()
	case !m.guided():
		return false
	case m.guide.left[0].seat != 0:
		m.simulateBuzz()
	case k.Paste || m.app.keys.Usual(name) != m.guide.left[0].key:
		m.tell(fmt.Sprintf("The guide is waiting for %s. %s leaves it.", m.app.keys.Name(m.guide.left[0].key), guideKey))
	default:
		m.route(k)
		m.nextLesson(m.guide.left[1:])
	}
	return true
}

func (m *match) startGuide() {
	const cycles = 3
	short := game.Command{Options: game.Options{Span: game.Span{First: 1, Last: cycles}}}
	if m.Panel, m.line.input, m.hidden = nil, nil, false; m.lens == lensNow && m.amendStart(short) {
		m.ruling, m.note = styled{}, styled{}
		m.nextLesson(lessons)
	}
}

func (m *match) nextLesson(left []lesson) {
	const reading = 6 * time.Second
	switch m.guide = (guide{left: left}); {
	case len(left) == 0:
		m.tell(fmt.Sprintf("That is all a match needs. %s lists every key, and enter sets up a real match.", m.app.keys.Name("?")))
	case left[0].seat != 0:
		m.guide.due = m.app.now().Add(reading)
	}
}

func (m *match) simulateBuzz() {
	m.takeBuzz(m.guide.left[0].seat)
	m.nextLesson(m.guide.left[1:])
}

// guideAlert is the lesson, or the offer of one.
func (m *match) guideAlert() string {
	switch {
	case m.offersGuide():
		return "New to Dais? " + guideKey + " starts a two-minute guided match."
	case !m.guided():
		return ""
	}
	l := m.guide.left[0]
	if l.key != "" {
		l.say = fmt.Sprintf(l.say, m.app.keys.Name(l.key))
	}
	return fmt.Sprintf("%d/%d  %s", len(lessons)-len(m.guide.left)+1, len(lessons), l.say)
}
