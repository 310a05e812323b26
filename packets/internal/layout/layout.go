// Package layout finds the questions in a document's lines. Every reader of
// documents feeds it, so a quirk is solved once for all types of file.
//
// It works in four passes: prepare cleans and labels lines, cut gathers them
// into blocks that each have at most one answer, group joins blocks into
// questions, and build sorts those by shape into tossups and bonuses.
package layout

import (
	"dais/packets/internal/quiz"
	"dais/packets/internal/rich"
	"dais/packets/internal/source"
)

// Parse returns the questions in a document, with a doubt for each guess.
func Parse(document []source.Line) (*quiz.Packet, error) {
	if len(document) > source.MaxLines {
		return nil, source.ErrTooManyRows
	}
	size := 0
	for _, l := range document {
		size += rich.Len(l.Text) + rich.Len(l.Side)
	}
	if size > source.MaxText {
		return nil, source.ErrTooMuchText
	}
	lines := prepare(document)
	if len(lines) > source.MaxLines {
		return nil, source.ErrTooManyRows
	}
	questions := group(cut(lines, newJoiner(lines)))
	if len(questions) == 0 {
		return nil, source.ErrNoQuestions
	}
	return build(questions), nil
}
