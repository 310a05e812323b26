package roster

import (
	"fmt"
	"regexp"
	"slices"
	"strconv"
	"strings"
	"unicode"
	"unicode/utf8"

	"dais/game"
)

// layout is what a sheet's heading says of its columns. -1 is no column.
type layout struct {
	team, school, first, last int
	// players each hold one name. list holds several in one cell.
	players []int
	list    int
}

// Headings are matched by their letters alone, so "Player 2" and "player_name" serve.
var (
	teamHeading   = regexp.MustCompile(`^teams?(name)?$`)
	schoolHeading = regexp.MustCompile(`^(school|institution|club|organi[sz]ation)(name)?$`)
	playerHeading = regexp.MustCompile(`^((player|student|member|teammember|captain|alternate|sub|substitute)(full)?(name)?|fullname|p)$`)
	listHeading   = regexp.MustCompile(`^(players|members|students|roster|names|playernames|teammembers)$`)
	firstHeading  = regexp.MustCompile(`^(player|student)?(first|given|fore)(name)?$`)
	lastHeading   = regexp.MustCompile(`^(player|student)?(last|family|sur)(name)?$`)
)

func letters(cell string) string {
	return strings.Map(func(r rune) rune {
		if !unicode.IsLetter(r) {
			return -1
		}
		return unicode.ToLower(r)
	}, cell)
}

// numberIn returns the number in a heading such as "Player 2", or 0.
func numberIn(cell string) int {
	n, _ := strconv.ParseUint(strings.TrimFunc(cell, func(r rune) bool { return !unicode.IsDigit(r) }), 10, 16)
	return int(n)
}

// findHeading returns the index of the first row that heads both a team's and a player's column, or -1.
func findHeading(rows []row) (int, layout) {
	// A title and notes may come first, but not pages of them.
	const within = 30
	for i, r := range rows[:min(len(rows), within)] {
		if l := layoutOf(r); l.team >= 0 && l.hasPlayers() {
			return i, l
		}
	}
	return -1, layout{}
}

func (l layout) hasPlayers() bool { return l.players != nil || max(l.list, l.first, l.last) >= 0 }

func layoutOf(heading row) (l layout) {
	var words []string
	for i, cell := range heading.cells {
		if words = append(words, letters(cell)); playerHeading.MatchString(words[i]) {
			l.players = append(l.players, i)
		}
	}
	// The first players start, so numbered columns go by their numbers.
	if !slices.ContainsFunc(l.players, func(i int) bool { return numberIn(heading.cells[i]) == 0 || words[i] != words[l.players[0]] }) {
		slices.SortStableFunc(l.players, func(a, b int) int { return numberIn(heading.cells[a]) - numberIn(heading.cells[b]) })
	}
	column := func(pattern *regexp.Regexp) int { return slices.IndexFunc(words, pattern.MatchString) }
	l.team, l.school, l.list = column(teamHeading), column(schoolHeading), column(listHeading)
	l.first, l.last = column(firstHeading), column(lastHeading)
	if l.team < 0 {
		l.team, l.school = l.school, -1
	}
	// "Name" is whichever of the two has no other column.
	switch name := slices.Index(words, "name"); {
	case name < 0:
	case l.team < 0:
		l.team = name
	case l.first < 0 && l.last >= 0:
		l.first = name
	case !l.hasPlayers():
		l.players = []int{name}
	}
	return l
}

func (l layout) read(heading row, rows []row) (teams []game.Team, err error) {
	name := ""
	for _, r := range rows {
		if slices.Equal(r.filled(), heading.filled()) {
			continue
		}
		// A merged cell is saved in its first row only.
		if own := l.teamName(r); own != "" {
			name = own
		}
		players := l.playersIn(heading, r)
		if players == nil {
			continue
		}
		if name == "" {
			return nil, fmt.Errorf("line %d has a player, %s, but no team: fill in the team's name", r.line, players[0].Name)
		}
		teams = append(teams, game.Team{Name: name, Players: players})
	}
	return teams, nil
}

// teamName joins a school and its team's letter, as stats programs do.
func (l layout) teamName(r row) string {
	team := r.cell(l.team)
	if utf8.RuneCountInString(team) <= 1 {
		return strings.TrimSpace(r.cell(l.school) + " " + team)
	}
	return team
}

func (l layout) playersIn(heading, r row) (players []game.Player) {
	var names []string
	for _, column := range l.players {
		names = append(names, r.cell(column))
	}
	if strings.Join(names, "") == "" {
		names = append(names, strings.TrimSpace(r.cell(l.first)+" "+r.cell(l.last)))
	}
	for _, name := range names {
		if name != "" {
			players = append(players, game.Player{Name: name})
		}
	}
	// Beside numbered players, a "Players" column is their count.
	if l.list < 0 || l.players != nil {
		return players
	}
	// The list may spill into the columns after its own, which have no heading.
	for column := l.list; column < len(r.cells) && (column == l.list || heading.cell(column) == ""); column++ {
		players = append(players, game.ParsePlayers(r.cell(column))...)
	}
	return players
}
