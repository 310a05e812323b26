package ui

import (
	"cmp"
	"slices"
	"strings"

	tea "github.com/charmbracelet/bubbletea"

	"dais/game"
)

// marker is the cursor on the buzz word.
type marker struct {
	// word is where the moderator has put the cursor. It goes with the next ruling.
	word game.Word
	// late says that the cursor is for the buzz last ruled on instead, and is
	// recorded only when it is confirmed.
	late bool
	// labels says that jump labels show, and line is the one chosen, or -1.
	labels bool
	line   int
}

// turnOver keeps a cursor that was set before a buzz, for that buzz.
func (k *marker) turnOver(before, now game.View) {
	keep := before.Reading.Title == now.Reading.Title && before.Phase == game.PhaseTossup && !k.late
	if !keep {
		*k = marker{}
	}
	k.labels = false
}

func (k marker) forRuling(v game.View) game.Word {
	if k.late || v.Floor == 0 {
		return game.Word{}
	}
	return k.word
}

// reading is the question on the screen.
func (m *match) reading() game.Reading {
	if m.marker.late {
		return m.v.LastBuzz.Reading
	}
	return m.v.Reading
}

// cursor returns the marked word, or else a guess at it, which is never recorded.
func (m *match) cursor() (word game.Word, guess bool) {
	if word = cmp.Or(m.marker.word, m.v.Word); !word.IsZero() || m.v.Floor == 0 && !m.marker.late {
		return word, false
	}
	read := m.timers.readingTime(m.app.now())
	if m.marker.late {
		read = m.timers.readAtBuzz
	}
	return m.words().near(m.app.pace.guess(read)), true
}

func (m *match) words() *layout { return m.reader.layoutOf(m.reading()) }

func (m *match) hasText() bool { return len(m.v.Reading.Passages) > 0 }

func (m *match) hasBuzzToMark() bool { return m.v.Floor != 0 && m.hasText() }

func (m *match) canMark() bool {
	return m.hasBuzzToMark() || m.v.Allows(game.Buzz) && m.hasText() || len(m.v.LastBuzz.Reading.Passages) > 0
}

// aim decides whose word a marking key sets: the buzz that has the floor; or
// one just ruled on; or else the next to come. reachBack lets it go to a ruled
// buzz that has a mark already, or that was in the cycle before.
func (m *match) aim(reachBack bool) bool {
	last := m.v.LastBuzz
	recent := last.Cycle == m.v.Cycle && (last.Word.IsZero() || !m.v.Allows(game.Buzz))
	switch {
	case m.marker.late, m.v.Floor != 0:
	case last.Cycle != 0 && (recent || reachBack) && m.marker.word.IsZero():
		m.marker = marker{late: true, word: last.Word}
		m.reader.rewind()
	case !m.v.Allows(game.Buzz):
		m.tell("There is no buzz to mark.")
		return false
	}
	return true
}

// aimAtText is aim for the keys that need words to land on.
func (m *match) aimAtText(reachBack bool) bool {
	if !m.aim(reachBack) {
		return false
	}
	if len(m.reading().Passages) == 0 {
		m.marker.late = false
		m.tell("There are no words to mark here. " + m.keyFor("e") + " marks a buzz after the end.")
		return false
	}
	return true
}

// arrow moves the cursor, or scrolls if there is no buzz for it to mark.
func (m *match) arrow(k tea.KeyMsg) {
	sideways := k.Type == tea.KeyLeft || k.Type == tea.KeyRight
	marking := m.hasBuzzToMark() || m.marker.late
	if k.Type == tea.KeyPgUp || k.Type == tea.KeyPgDown || !sideways && !marking {
		m.reader.follow = false
		m.reader.scroll.Key(k)
		return
	}
	if m.aimAtText(false) {
		from, _ := m.cursor()
		m.marker.word, m.reader.follow = m.words().move(from, k.Type), true
	}
}

// markAt puts the cursor on a word, which for a ruled buzz records it at once.
func (m *match) markAt(word game.Word) {
	m.marker.word, m.marker.labels, m.reader.follow = word, false, true
	if m.marker.late {
		m.recordLateMark()
	}
}

func (m *match) clickWord(word game.Word) {
	if m.aim(false) {
		m.markAt(word)
	}
}

func (m *match) markEnd() {
	if !m.aim(false) {
		return
	}
	if m.v.Floor == 0 && !m.marker.late {
		m.endReading()
		return
	}
	m.markAt(game.End)
}

func (m *match) recordLateMark() {
	word := m.marker.word
	m.marker = marker{}
	m.reader.rewind()
	if !word.IsZero() && word != m.v.LastBuzz.Word {
		m.app.pace.learn(word, m.timers.readAtBuzz)
		m.do(game.Command{Verb: game.Mark, Word: word})
	}
}

// enter confirms a guessed word, or says that the reading has ended.
func (m *match) enter() {
	if word, guess := m.cursor(); guess && m.hasText() {
		m.markAt(word)
	} else if m.v.Floor == 0 && m.isReading() {
		m.endReading()
	}
}

// endReading starts the countdown. Any buzz from here on is after the end.
func (m *match) endReading() {
	if m.v.Allows(game.Buzz) {
		m.app.pace.learn(game.WordAt(m.words().count()), m.timers.readingTime(m.app.now()))
		m.marker, m.reader.follow = marker{word: game.End}, true
	}
	m.timers.startCountdown(m.v.Countdown, m.app.now())
}

func (m *match) showLabels() {
	if m.aimAtText(true) {
		m.marker.labels, m.marker.line = true, -1
	}
}

// markerKey takes the keys that mean something else while labels show or a
// ruled buzz is being marked. Any other key ends that, and then acts as usual.
func (m *match) markerKey(k tea.KeyMsg) (taken bool) {
	mk := &m.marker
	name := keyName(k)
	switch {
	case !mk.labels && !mk.late:
		return false
	case k.Type == tea.KeyEsc && mk.late:
		*mk = marker{}
		m.reader.rewind()
	case k.Type == tea.KeyEsc:
		mk.labels = false
	case mk.labels && len(name) == 1 && strings.Contains(labels, name):
		m.typeLabel(strings.Index(labels, name))
	case k.Type == tea.KeyEnter && mk.late:
		word, _ := m.cursor()
		m.markAt(word)
	case slices.Contains([]string{"left", "right", "up", "down", "pgup", "pgdown", "e", "m"}, m.usualKey(k)):
		mk.labels = mk.labels && (k.Type == tea.KeyPgUp || k.Type == tea.KeyPgDown)
		return false
	default:
		m.stopMarking()
		return false
	}
	return true
}

// stopMarking keeps a cursor that the moderator moved, and drops a mere guess.
func (m *match) stopMarking() {
	if m.marker.labels = false; m.marker.late {
		m.recordLateMark()
	}
}

func (m *match) typeLabel(i int) {
	l := m.words()
	switch stops := l.stopsOn(m.marker.line); {
	case m.marker.line < 0 && i < len(l.lines):
		m.marker.line = i
	case i < len(stops):
		m.markAt(stops[i].word)
	}
}
