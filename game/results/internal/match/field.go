package match

import "dais/game"

// Field is what a roster file says of a tournament.
type Field struct {
	Teams []game.Team
	// Rounds is by number. It is empty if the file has no schedule.
	Rounds map[int]Scheduled
}

// Scheduled is a round in the director's stats program.
type Scheduled struct {
	// Pools has the names of each pool's teams.
	Pools [][]string
	// Played has the teams of each match that is already entered.
	Played [][2]string
}
