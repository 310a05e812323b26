package packets

import (
	"dais/packets/internal/answer"
	"dais/packets/internal/charset"
	"dais/packets/internal/rich"
)

type (
	// Text is one line of styled text, a slice of [Span]. In JSON it is one
	// string with <b>, <u>, <em>, <sub> and <sup> tags, cleaned when it is read.
	//
	// String returns it plain. Words, WordsBefore, HasWord and WordCount number its
	// words as QBJ does, given the format's power markers.
	Text = rich.Text
	// Span is a run of Text in one Style.
	Span = rich.Span
	// Style is a set of type styles.
	Style = rich.Style
	// Word is a word's Text, its Kind, its QBJ Index (-1 if it has none), and
	// whether a line Break goes before it.
	Word = rich.Word
	// WordKind tells a moderator what to do with a word.
	WordKind = rich.WordKind
	// Clause is a stretch of an answer line: a Kind and its Text.
	Clause = answer.Clause
	// ClauseKind is what a clause tells the moderator to do. String gives its label.
	ClauseKind = answer.Kind
)

// The type styles.
const (
	Bold        = rich.Bold
	Italic      = rich.Italic
	Underline   = rich.Underline
	Subscript   = rich.Subscript
	Superscript = rich.Superscript
)

// The kinds of word.
const (
	Spoken    = rich.Spoken    // read aloud
	PowerMark = rich.PowerMark // (*) or (+)
	Guide     = rich.Guide     // part of a pronunciation guide
	Note      = rich.Note      // part of a direction to the moderator, not read aloud
)

// The kinds of clause.
const (
	Answer = answer.Answer
	Accept = answer.Accept
	Prompt = answer.Prompt
	Reject = answer.Reject
	Remark = answer.Remark // a note to the moderator
)

// SplitAnswer divides an answer line into clauses, the Answer first. Where it
// is unsure it returns the whole line as one Answer. It drops no word but the
// directives that became the clauses' kinds.
func SplitAnswer(line Text) []Clause { return answer.Split(line) }

// Decode returns UTF-8, UTF-16 or Windows-1252 text as UTF-8 with \n line ends
// and no byte order mark. It changes nothing else.
func Decode(data []byte) string { return charset.Decode(data) }

// Clean returns s as one line that is safe to send to a terminal: without
// escape sequences, control and direction characters or invalid UTF-8, with
// white space folded, in Unicode's composed form.
func Clean(s string) string { return rich.Clean(s) }
