package layout

import (
	"cmp"
	"fmt"
	"strings"

	"dais/packets/internal/quiz"
	"dais/packets/internal/rich"
)

// builder sorts questions into a packet.
type builder struct {
	packet   quiz.Packet
	previous *question
	latest   map[quiz.Subject]*question // the last numbered question of each kind
	pairs    int                        // bonuses that came straight after a tossup
}

func build(questions []*question) *quiz.Packet {
	b := builder{latest: map[quiz.Subject]*question{}}
	for _, q := range questions {
		b.add(q)
	}
	// Sections have one or two such places, and alternating packets little else.
	if bonuses := b.packet.Bonuses; b.pairs*2 <= len(bonuses) || b.pairs < 2 && len(b.packet.Tossups) > 1 {
		for i := range bonuses {
			bonuses[i].Tossup = 0
		}
	}
	return &b.packet
}

func (b *builder) add(q *question) {
	p := &b.packet
	var doubt quiz.Doubt
	switch {
	case q.category:
		p.Categories = append(p.Categories, quiz.Category{Title: q.title, Leadin: q.text, Parts: parts(q.parts, quiz.PartValue)})
		doubt = quiz.Doubt{About: quiz.AboutCategory, Number: len(p.Categories)}
	case b.isBonus(q):
		next := q.bonus()
		if b.previous != nil && b.previous.kind == tossup {
			next.Tossup = len(p.Tossups)
			if !q.isExtra() {
				b.pairs++
			}
		}
		q.kind, p.Bonuses = bonus, append(p.Bonuses, next)
		doubt = quiz.Doubt{About: quiz.AboutBonus, Number: len(p.Bonuses)}
	default:
		// After a numbered last quarter, the questions with no number are the extras.
		if last := b.latest[quiz.AboutTossup]; q.loose() && last != nil && last.section.quarter == lastQuarter {
			q.tiebreaker = true
		}
		q.kind, p.Tossups = tossup, append(p.Tossups, q.tossup())
		doubt = quiz.Doubt{About: quiz.AboutTossup, Number: len(p.Tossups)}
	}
	b.checkNumber(q, doubt.About)
	for _, part := range q.parts {
		for _, message := range part.doubts {
			q.doubt(message)
		}
	}
	for _, doubt.Message = range q.doubts {
		p.Doubts = append(p.Doubts, doubt)
	}
	b.previous = q
}

// isBonus goes by shape first, since headings go missing and tiebreakers turn
// up after the bonuses.
func (b *builder) isBonus(q *question) bool {
	s := q.text.String()
	switch {
	case len(q.parts) > 0, q.kind == bonus, tiers().MatchString(s):
		return true
	case q.kind == tossup, q.science, strings.Contains(s, rich.PowerMarker):
		return q.science && q.kind == unsaid && b.previous != nil && b.previous.kind == tossup && b.previous.number == q.number
	case q.cued:
		return q.section.kind != tossup
	}
	return q.section.kind == bonus && !q.tiebreaker && (!giveaway().MatchString(s) || q.words < 4*fewWords)
}

func (b *builder) checkNumber(q *question, about quiz.Subject) {
	if q.number == 0 {
		return
	}
	last := b.latest[about]
	b.latest[about] = q
	expected := 1
	if last != nil {
		expected = last.number + 1
	}
	// Pairs share a number, and some packets run one sequence through both kinds.
	follows := b.previous != nil && (q.number == b.previous.number+1 || q.number == b.previous.number && q.kind != b.previous.kind)
	restarts := q.number == 1 && last != nil && last.section != q.section
	switch {
	case q.number == expected, follows, restarts, q.isExtra():
	case b.previous != nil && b.previous.number == 0 && b.previous.kind == q.kind && q.number == expected+1:
		b.packet.Doubts = append(b.packet.Doubts, quiz.Doubt{About: about, Number: b.count(about) - 1, Message: "has no number"})
	case last == nil:
		q.doubt(fmt.Sprintf("is the first, but is numbered %d", q.number))
	case q.number == 1:
		q.doubt("the numbering starts again here; the file may hold more than one round")
	default:
		q.doubt(fmt.Sprintf("is numbered %d, after %d", q.number, last.number))
	}
}

func (b *builder) count(about quiz.Subject) int {
	if about == quiz.AboutBonus {
		return len(b.packet.Bonuses)
	}
	return len(b.packet.Tossups)
}

func (q *question) isExtra() bool { return q.tiebreaker || q.section.extra }

func (q *question) tossup() quiz.Tossup {
	t := quiz.Tossup{Question: q.text, Answer: q.answer, Metadata: q.tag(), Tiebreaker: q.isExtra()}
	if !t.Tiebreaker {
		t.Quarter = q.section.quarter
	}
	return t
}

// tag returns the question's metadata, which for a bonus is at its end.
func (q *question) tag() string {
	tag := q.metadata
	for _, p := range q.parts {
		tag = cmp.Or(p.metadata, tag)
	}
	if m := scienceHead().FindStringSubmatch(rich.Slice(q.text, 0, head).String()); tag == "" && m != nil {
		return strings.TrimSpace(m[1])
	}
	return tag
}
