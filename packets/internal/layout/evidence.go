package layout

import (
	"slices"
	"strings"

	"dais/packets/internal/rich"
)

const (
	// horizon is how many lines ahead the cutter looks. No question is longer.
	horizon = 40
	// fewWords is the most that a title, a list item or a bare answer has.
	fewWords = 10
	// usualParts is the length of a bonus where nothing else tells.
	usualParts = 3
)

// unfinished matches the end of an answer line that must have more to come.
var unfinished = rich.Pattern(`(?i)(?:[,;&]| and| or| accept| prompt on)$`)

var instruction = rich.Pattern(`(?i)^(?:or|accept|also accept|prompt|anti-?prompt|do not|don['’]t|reject)\b`)

func (c *cutter) ahead() []line {
	return c.lines[c.at+1 : min(len(c.lines), c.at+1+horizon)]
}

func (c *cutter) startsLower(s string) bool { return c.cased && startsLower(s) }

// endsParagraph reports whether loose text, such as a title, is over before this line.
func (c *cutter) endsParagraph(l line) bool {
	b := c.current()
	if endsSentence(b.tail) || b.cued {
		return l.Gap
	}
	return !c.previous().Wraps && !c.startsLower(l.plain) && (!c.started || b.words <= fewWords)
}

// run returns the text from this line up to the next sure label, and that label.
func (c *cutter) run() (text string, next label) {
	var b strings.Builder
	b.WriteString(c.lines[c.at].plain)
	for _, l := range c.ahead() {
		switch {
		case l.role == answerLine, l.role == valuePart, l.role == heading, l.role == named,
			l.role == numbered && l.number <= c.number+1,
			l.role == letterPart && l.number == c.part+1 && c.partsBy == letterPart:
			return b.String(), l.label
		case b.Len() < 2000:
			b.WriteString(" " + l.plain[:min(len(l.plain), 2000)])
		}
	}
	return b.String(), label{role: heading}
}

// isAnswer believes a doubtful label if the question is over and has no better one.
func (c *cutter) isAnswer(l line) bool {
	if b := c.current(); b.answered || b.words == 0 || !endsSentence(b.tail) && c.previous().Wraps {
		return false
	}
	_, next := c.run()
	return next.role != answerLine && !hasCue(l.plain)
}

func (c *cutter) continuesAnswer(l line) bool {
	b := c.current()
	switch {
	case l.role == answerRest, l.role == tagLine:
		return true
	case l.role == valuePart, l.role == heading:
		return false
	case b.depth > 0 && c.closesBracket(l):
		return true
	case b.tagged, l.role == named, c.inSequence(l), l.role == numbered && !c.previous().Wraps:
		return false
	case len(b.answerLines) == 0, unfinished().MatchString(b.tail):
		return true
	}
	text, next := c.run()
	wrapped := c.previous().Wraps && !l.Gap
	bracketed := strings.ContainsAny(l.plain[:1], "([") && l.role == prose
	if next.role == answerLine || hasCue(text) || next.role == valuePart && c.number == 0 && c.bonusIsFull() {
		// These lines lead to another answer, so a question starts among them.
		whole := bracketed && strings.ContainsAny(l.plain[len(l.plain)-1:], ")]") && !rich.IsNote(l.plain)
		lastOfAnswer := wrapped && l.role == prose && !hasCue(l.plain) && (!l.Wraps && !endsSentence(l.plain) || c.gapIsNear())
		return whole || lastOfAnswer || wrapped && (bracketed || c.startsLower(l.plain) && l.role == prose)
	}
	if l.role == bareNumber && l.length == len(l.plain) {
		return false
	}
	return wrapped && !b.section.lightning || bracketed && !isStageDirection(text) ||
		instruction().MatchString(l.plain) || !l.Gap && c.startsLower(l.plain)
}

// bonusIsFull reports whether a further part would be one too many.
func (c *cutter) bonusIsFull() bool {
	from := len(c.blocks) - usualParts
	return from >= 0 && !slices.ContainsFunc(c.blocks[from:], func(b *block) bool { return !b.isPart })
}

// gapIsNear reports whether a paragraph ends within the few lines that an answer might take.
func (c *cutter) gapIsNear() bool {
	const reach = 2
	for _, l := range c.ahead()[:min(reach, len(c.ahead()))] {
		if l.role != prose || hasCue(l.plain) {
			return false
		}
		if l.Gap {
			return true
		}
	}
	return false
}

// closesBracket reports whether the answer's open bracket shuts before the next question.
func (c *cutter) closesBracket(first line) bool {
	depth := c.current().depth
	for _, l := range append([]line{first}, c.ahead()...) {
		// A wrapped "1) ..." may itself be what shuts the bracket.
		shuts := bracketBalance(l.plain[:l.length]) < 0 && c.previous().Wraps && !l.Gap && !endsSentence(c.current().tail) && l.number != c.number+1
		if l.role == answerLine || l.role == valuePart || l.role == named || c.inSequence(l) && !shuts {
			return false
		}
		if depth += bracketBalance(l.plain); depth <= 0 {
			return true
		}
	}
	return false
}

// inSequence reports whether a line has the next number or letter.
func (c *cutter) inSequence(l line) bool {
	nextPart := c.part > 0 && l.role == c.partsBy && l.number == c.part+1
	switch l.role {
	case numbered:
		return nextPart || l.number == c.number+1 || l.number == c.number || l.number == 1
	case bareNumber:
		return nextPart || l.number == c.number+1 && !c.startsLower(l.plain[l.length:])
	default:
		return nextPart
	}
}

// isMarginNote finds a page number or a "TB" that stands alone beside a question.
func (c *cutter) isMarginNote(l line) bool {
	b := c.current()
	if l.length < len(l.plain) {
		return false
	}
	if l.role == named {
		return l.tiebreaker && l.number == 0 && !b.answered && !b.loose() && b.words > 0 && !endsSentence(l.plain)
	}
	if l.role != bareNumber || !b.answered && b.words > 0 && !b.loose() {
		return false
	}
	next := c.ahead()
	return !c.inSequence(l) || len(next) == 0 || next[0].role != prose
}

func (c *cutter) opensPart(l line) bool {
	b := c.current()
	switch {
	case l.role == valuePart:
		return true
	case l.role != letterPart && l.role != numbered && l.role != bareNumber, b.science, c.section.lightning:
		return false
	case l.role == numbered && c.isPointsLabel(l):
		return true
	case l.number == 1:
		return !b.answered && !b.isPart && c.awaitsParts(l) && !c.isInnerList(l)
	case l.role != c.partsBy || l.number != c.part+1 || !b.answered && !endsSentence(b.tail):
		return false
	case l.role == letterPart || l.number != c.number+1:
		return true
	}
	// "3." may be the third part of bonus 2, or bonus 3.
	text, _ := c.run()
	return l.number <= usualParts && !hasCue(text)
}

// awaitsParts reports whether the current block is a finished lead-in.
func (c *cutter) awaitsParts(l line) bool {
	b := c.current()
	over := endsSentence(b.tail) || !c.previous().Wraps || hasCue(b.tail)
	if l.role == bareNumber {
		return b.cued && over && !b.loose()
	}
	if b.loose() && l.role == numbered && !c.started {
		return false
	}
	return over && (b.cued || !b.loose() && b.words > 0 && (b.kind == bonus || c.section.kind == bonus))
}

// isInnerList reports whether a second item follows with no answer before it.
func (c *cutter) isInnerList(first line) bool {
	for _, l := range c.ahead() {
		if l.role == answerLine || l.role == maybeAnswer {
			return false
		}
		if l.role == valuePart || l.role == first.role && l.number == 2 {
			return true
		}
	}
	return false
}

// isPointsLabel reports whether (10) is a part's value and not a question's number.
func (c *cutter) isPointsLabel(l line) bool {
	b := c.current()
	if l.plain[0] != '(' || l.number%5 != 0 || l.number > 30 || l.number == 0 {
		return false
	}
	if b.cued && !b.answered && !b.isPart {
		return true
	}
	text, next := c.run()
	return b.isPart && b.worth.value > 0 && !hasCue(text) && next.role != valuePart && (b.role == numbered || l.number != c.number+1)
}

func (c *cutter) opensQuestion(l line) bool {
	b := c.current()
	idle := b.answered || b.words == 0
	midSentence := !idle && !endsSentence(b.tail) && c.previous().Wraps && !l.Gap
	switch {
	case l.role == named:
		return !midSentence || b.loose() && !c.started
	case l.role == bareNumber:
		lostAnswer := b.isPart && l.Gap && endsSentence(b.tail)
		return c.inSequence(l) && (b.answered || lostAnswer || b.loose() && !midSentence) && !c.numberRecurs(l)
	case l.role != numbered:
		return false
	case idle, isScience(l.plain[l.length:]):
		return true
	case b.science:
		return false
	case b.loose():
		return l.Gap || !c.previous().Wraps || c.inSequence(l)
	case c.section.lightning && b.words <= fewWords && !endsSentence(b.tail):
		return true // the list of categories
	case l.number == 1:
		return !c.started && !c.isInnerList(l) || c.section.lightning || !c.started && b.words <= fewWords
	}
	// The question before has no answer, or a wrapped line begins with a number.
	return l.number == c.number+1 && (!midSentence || b.words <= fewWords) && !c.numberRecurs(l)
}

// numberRecurs reports whether the line after the next answer has the same
// number, which makes that one the question's and this one a word.
func (c *cutter) numberRecurs(first line) bool {
	answers := 0
	for _, l := range c.ahead() {
		if l.role == answerLine {
			answers++
		}
		if l.role == named || l.role == heading || answers > 1 {
			return false
		}
		if l.role == numbered && (answers > 0 || first.role == bareNumber) {
			return l.number == first.number && (answers == 0 || !hasCue(l.plain))
		}
	}
	return false
}
