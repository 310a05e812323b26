package report

import (
	"fmt"
	"slices"
	"strconv"
	"strings"

	"github.com/rivo/uniseg"

	"dais/game"
)

// Scoresheet returns a game as lines of plain text: the result, a line for
// each cycle, the players, and any protests.
func Scoresheet(g game.Stack) []string {
	v, sheet := g.View(), g.Sheet()
	status := v.Cue
	if v.Phase != game.PhaseOver {
		status = "Unfinished: " + v.Stage
	}
	lines := slices.Concat([]string{Title(g.Setup()), status, ""}, Cycles(v, sheet), []string{""}, Players(v))
	if protests := Protests(sheet); protests != nil {
		lines = append(append(lines, ""), protests...)
	}
	return lines
}

// Title names a game's format, round and packet.
func Title(s game.Setup) string {
	title := s.Rules.Title
	if s.Round > 0 {
		title += fmt.Sprintf(" · Round %d", s.Round)
	}
	if s.Packet != nil {
		title += " · " + s.Packet.Name
	}
	return title
}

// Score returns "Owls 145, Foxes 120".
func Score(v game.View) string {
	var teams []string
	for _, t := range v.Teams {
		teams = append(teams, fmt.Sprintf("%s %d", t.Name, t.Score))
	}
	return strings.Join(teams, ", ")
}

// Cycles returns a heading, and a line for each cycle.
func Cycles(v game.View, sheet game.Sheet) []string {
	heading := []string{"#", "Tossup", "Bonus"}
	for _, t := range v.Teams {
		heading = append(heading, t.Name)
	}
	rows := [][]string{heading}
	for _, l := range sheet.Lines {
		row := []string{strconv.Itoa(l.Cycle), Buzzes(l), Bonus(l)}
		for _, total := range l.Totals {
			row = append(row, strconv.Itoa(total))
		}
		rows = append(rows, append(row, remarks(l, sheet.Protests)))
	}
	return columns(rows, func(column int) bool { return column == 0 || column >= 3 && column < len(heading) })
}

// Buzzes returns "Cy -5, Fay +10", or "dead" if nobody buzzed.
func Buzzes(l game.Line) string {
	var buzzes []string
	for _, b := range l.Buzzes {
		buzzes = append(buzzes, b.Player+" "+Signed(b.Points))
	}
	if buzzes == nil {
		return "dead"
	}
	return strings.Join(buzzes, ", ")
}

// Signed writes points as a moderator says them: +10, -5, 0.
func Signed(points int) string {
	if points == 0 {
		return "0"
	}
	return fmt.Sprintf("%+d", points)
}

// Parts returns a sign for each bonus part: ● right, ○ missed, ◐ taken on the
// rebound. There are none if only the total is known.
func Parts(l game.Line) string {
	var signs strings.Builder
	for _, p := range l.Parts {
		switch {
		case l.ByTotal:
		case !p.Ruled:
			signs.WriteString("·")
		case p.Own > 0:
			signs.WriteString("●")
		case p.Rebound > 0:
			signs.WriteString("◐")
		default:
			signs.WriteString("○")
		}
	}
	return signs.String()
}

// Bonus returns a bonus's points, any rebounds after a slash, and its parts.
func Bonus(l game.Line) string {
	if len(l.Parts) == 0 {
		return ""
	}
	points := fmt.Sprintf("%2d", l.BonusPoints[l.BonusTeam])
	for team, rebound := range l.BonusPoints {
		if team != l.BonusTeam && rebound > 0 {
			points += "/" + strconv.Itoa(rebound)
		}
	}
	return strings.TrimRight(points+" "+Parts(l), " ")
}

func remarks(l game.Line, protests []game.ProtestView) string {
	var notes []string
	if l.Tossup.Question != (game.Question{Number: l.Cycle}) {
		notes = append(notes, "tossup "+l.Tossup.String())
	}
	switch {
	case l.SetAside:
		notes = append(notes, "overtime, set aside")
	case l.Overtime:
		notes = append(notes, "overtime")
	}
	if slices.ContainsFunc(protests, func(p game.ProtestView) bool { return p.Cycle == l.Cycle }) {
		notes = append(notes, "protest")
	}
	return strings.Join(notes, ", ")
}

// Players returns each team's score, and its players' tossup points.
func Players(v game.View) []string {
	rows := [][]string{{"", "Points", "Heard"}}
	for _, t := range v.Teams {
		rows = append(rows, []string{t.Name, strconv.Itoa(t.Score)})
		for _, p := range t.Players {
			rows = append(rows, []string{"  " + p.Name, strconv.Itoa(p.Points), strconv.Itoa(p.Heard)})
		}
	}
	return columns(rows, func(column int) bool { return column > 0 })
}

// columns aligns rows by the cells that they take on a screen, which
// text/tabwriter gets wrong for wide characters.
func columns(rows [][]string, alignRight func(column int) bool) (lines []string) {
	widths := map[int]int{}
	for _, row := range rows {
		for i, cell := range row {
			widths[i] = max(widths[i], uniseg.StringWidth(cell))
		}
	}
	for _, row := range rows {
		cells := make([]string, len(row))
		for i, cell := range row {
			gap := strings.Repeat(" ", widths[i]-uniseg.StringWidth(cell))
			if cells[i] = cell + gap; alignRight(i) {
				cells[i] = gap + cell
			}
		}
		lines = append(lines, strings.TrimRight(strings.Join(cells, "  "), " "))
	}
	return lines
}
