package ui

import (
	"cmp"
	"slices"

	tea "github.com/charmbracelet/bubbletea"

	"dais/game"
	"dais/packets"
	"dais/ui/internal/flow"
	"dais/ui/internal/widget"
)

// reader is the question pane's state.
type reader struct {
	scroll widget.Scroll
	// follow keeps the cursor in view, until the moderator scrolls away.
	follow bool
	// width is the pane's, as last drawn.
	width  int
	layout layout
}

func (r *reader) rewind() { r.scroll.Top, r.follow = 0, false }

// layout is a passage broken into lines, with the places that a buzz can have.
type layout struct {
	text  packets.Text
	marks []string
	width int

	lines []flow.Line
	// stops are the buzzable words in order, and then the end.
	stops []stop
}

type stop struct {
	word          game.Word
	row, x, width int
}

// endSign stands after a tossup's last word, to be clicked or moved to.
const endSign = "■"

// layoutOf returns the passage being read, wrapped. That is too slow to do on
// every frame, so the last one is kept.
func (r *reader) layoutOf(reading game.Reading) *layout {
	var text packets.Text
	if len(reading.Passages) > 0 {
		p := reading.Passages[reading.Current]
		if text = p.Text; p.Label != "" {
			text = append(packets.Text{{Text: p.Label + " ", Style: packets.Bold}}, text...)
		}
	}
	l := &r.layout
	width := cmp.Or(r.width, 78)
	if l.width != width || !slices.Equal(l.text, text) || !slices.Equal(l.marks, reading.Marks) {
		*l = layout{text: text, marks: reading.Marks, width: width}
		l.wrap()
	}
	return l
}

func (l *layout) wrap() {
	l.lines = flow.Wrap(l.text.Words(l.marks), l.width-1-flow.Width(endSign))
	end := stop{word: game.End, width: flow.Width(endSign)}
	for row, line := range l.lines {
		for _, c := range line {
			if word := game.WordAt(c.Index); c.Buzzable() && (l.stops == nil || l.stops[len(l.stops)-1].word != word) {
				l.stops = append(l.stops, stop{word, row, c.X, c.Width})
			}
			end.row, end.x = row, c.X+c.Width+1
		}
	}
	l.stops = append(l.stops, end)
}

// count is the number of indexed words.
func (l *layout) count() int { return l.text.WordCount(l.marks) }

// find returns the index of the first stop at or after a word.
func (l *layout) find(word game.Word) int {
	want, isIndex := word.Index()
	return slices.IndexFunc(l.stops, func(s stop) bool {
		index, ok := s.word.Index()
		return !ok || isIndex && index >= want
	})
}

// near returns the buzzable word nearest an index. It is never the end, which
// only the moderator can know.
func (l *layout) near(index int) game.Word {
	return l.stops[max(0, min(l.find(game.WordAt(index)), len(l.stops)-2))].word
}

func (l *layout) move(from game.Word, arrow tea.KeyType) game.Word {
	if from.IsZero() {
		return l.stops[0].word
	}
	at := l.find(from)
	switch arrow {
	case tea.KeyLeft:
		at--
	case tea.KeyRight:
		at++
	case tea.KeyUp:
		at = l.nextLine(at, -1)
	default:
		at = l.nextLine(at, 1)
	}
	return l.stops[max(0, min(at, len(l.stops)-1))].word
}

// nextLine returns the stop most nearly above or below one, or the last that way.
func (l *layout) nextLine(at, step int) int {
	from, best := l.stops[at], at
	off := func(i int) int {
		d := l.stops[i].x + l.stops[i].width/2 - from.x - from.width/2
		return max(d, -d)
	}
	for i := at + step; i >= 0 && i < len(l.stops); i += step {
		switch row := l.stops[best].row; {
		case row == from.row, l.stops[i].row == row && off(i) < off(best):
			best = i
		case l.stops[i].row != row:
			return best
		}
	}
	return best
}

// labels are the letters that jump to a line, and then to one of its words.
const labels = "abcdefghijklmnopqrstuvwxyz"

// label is the letter of a line or a word. Past the last letter, arrows must serve.
func label(i int) string {
	if i >= len(labels) {
		return " "
	}
	return labels[i : i+1]
}

func (l *layout) stopsOn(row int) []stop {
	return slices.DeleteFunc(slices.Clone(l.stops), func(s stop) bool { return s.row != row })
}
