package game

// Sheet is a game's scoresheet.
type Sheet struct {
	// Lines has one line for each cycle in which something was scored or that
	// is finished, in order.
	Lines    []Line
	Protests []ProtestView
}

// Line is one cycle of the scoresheet.
type Line struct {
	Cycle    int
	Overtime bool
	Tossup   Question
	Bonus    Question
	// Finished is false for the cycle in play.
	Finished bool
	// SetAside marks overtime that the score no longer calls for. It counts for nothing.
	SetAside bool

	Buzzes []BuzzLine
	// Parts is how each bonus part went. It is empty if only a total was given.
	Parts []Outcome
	// BonusPoints, rebounds included, and the running Totals have an entry for each team.
	BonusPoints []int
	Totals      []int
}

// BuzzLine is one ruled buzz.
type BuzzLine struct {
	// Team is an index into View.Teams.
	Team    int
	Player  string
	Points  int
	Correct bool
	Word    Word
}

// Outcome is how a bonus part went.
type Outcome uint8

// The outcomes.
const (
	Unruled Outcome = iota
	Converted
	Missed
	Rebounded
)
