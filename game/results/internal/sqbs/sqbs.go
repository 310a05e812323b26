// Package sqbs writes a tournament as an SQBS data file, laid out as
// YellowFruit writes one. The file is one value to a line, known only by its place.
package sqbs

import (
	"cmp"
	"errors"
	"fmt"
	"io"
	"slices"
	"strconv"
	"strings"

	"dais/game/results/internal/match"
	"dais/packets"
)

// The format's limits.
const (
	mostValues  = 4
	mostPlayers = 8
	// reboundUnit packs a bounceback figure into the same line as a bonus's.
	reboundUnit = 10000
)

type file struct {
	match.Tournament
	text strings.Builder
}

// Write writes nothing if the tournament is beyond the format's limits.
func Write(out io.Writer, t match.Tournament) error {
	if len(t.Rules.Values) > mostValues {
		return fmt.Errorf("SQBS holds %d tossup values, and these games have %d: export them as qbj", mostValues, len(t.Rules.Values))
	}
	f := file{Tournament: t}
	f.rosters()
	if err := f.games(); err != nil {
		return err
	}
	f.settings()
	f.closing()
	_, err := io.WriteString(out, f.text.String())
	return err
}

// texts cleans each, since a line break in a name would shift every later value.
func (f *file) texts(texts ...string) {
	for _, text := range texts {
		f.text.WriteString(packets.Clean(text) + "\n")
	}
}

func (f *file) numbers(numbers ...int) {
	for _, n := range numbers {
		f.text.WriteString(strconv.Itoa(n) + "\n")
	}
}

func either(condition bool, yes, no int) int {
	if condition {
		return yes
	}
	return no
}

func flag(on bool) int { return either(on, 1, 0) }

func (f *file) rosters() {
	f.numbers(len(f.Teams))
	for _, t := range f.Teams {
		f.numbers(len(t.Players) + 1)
		f.texts(t.Name)
		for _, p := range t.Players {
			f.texts(p.Name)
		}
	}
}

func (f *file) games() error {
	count, id := 0, 0
	for _, r := range f.Rounds {
		count += len(r.Matches)
	}
	f.numbers(count)
	for _, r := range f.Rounds {
		for _, m := range r.Matches {
			id++
			if err := f.game(m, id, r.Number); err != nil {
				return fmt.Errorf("%s: %w: leave that game out, or export as qbj", m.Title(), err)
			}
		}
	}
	return nil
}

func (f *file) game(m match.Match, id, round int) error {
	scores := []int{m.Teams[0].Score(), m.Teams[1].Score()}
	if m.Forfeited() {
		if m.Lost(0) && m.Lost(1) {
			return errors.New("SQBS cannot hold a forfeit by both teams")
		}
		// The winner comes first, and there are no figures.
		winner := flag(m.Lost(0))
		m, scores = match.Match{Teams: [2]match.Team{{Name: m.Teams[winner].Name}, {Name: m.Teams[1-winner].Name, Forfeit: true}}}, []int{-1, -1}
	}
	f.numbers(id, f.teamIndex(m.Teams[0]), f.teamIndex(m.Teams[1]), scores[0], scores[1], m.Read, round)
	for i, t := range m.Teams {
		f.numbers(m.BonusesHeard(i)+reboundUnit*m.ReboundParts(i), t.Bonus+reboundUnit*t.Rebounds)
	}
	f.numbers(flag(m.Overtime > 0))
	for _, t := range m.Teams {
		f.numbers(either(m.Rules.OvertimeBonuses, 0, t.OvertimeBuzzes.Right()))
	}
	f.numbers(flag(m.Forfeited()), m.Teams[0].Lightning, m.Teams[1].Lightning)
	return f.players(m)
}

func (f *file) teamIndex(t match.Team) int {
	return slices.IndexFunc(f.Teams, func(u match.Team) bool { return match.Key(u.Name) == match.Key(t.Name) })
}

func (f *file) players(m match.Match) error {
	var played [2][]match.Player
	for i, t := range m.Teams {
		played[i] = slices.DeleteFunc(slices.Clone(t.Players), func(p match.Player) bool { return p.Heard == 0 && p.Buzzes.Tries() == 0 })
		if len(played[i]) > mostPlayers {
			return fmt.Errorf("SQBS holds %d players a side, and %d played for %s", mostPlayers, len(played[i]), t.Name)
		}
	}
	for slot := range mostPlayers {
		for i, t := range m.Teams {
			if slot >= len(played[i]) {
				f.numbers(-1, 0, 0, 0, 0, 0, 0)
				continue
			}
			p := played[i][slot]
			f.numbers(f.Teams[f.teamIndex(t)].PlayerIndex(p.Name))
			f.texts(strconv.FormatFloat(float64(p.Heard)/float64(max(m.Read, 1)), 'f', 2, 64))
			for _, value := range f.values() {
				f.numbers(either(value == 0, 0, p.Buzzes[value]))
			}
			f.numbers(p.Buzzes.Points())
		}
	}
	return nil
}

func (f *file) values() (padded [mostValues]int) {
	copy(padded[:], f.Rules.Values)
	return padded
}

func (f *file) settings() {
	r := f.Rules
	f.numbers(flag(r.BonusParts > 0), either(r.Bouncebacks, 3, 1), either(len(r.Values) > 1, 3, 2), flag(r.Lightning))
	// The rest choose SQBS's warnings, reports and sort order, and say that there are no divisions.
	f.numbers(1, 3, 254, 1, 1, 1, 1, 1, 1, 1, 0, 0, 1)
	f.texts(f.Name, "", "", "", "", "1")
	f.texts("_rounds.html", "_standings.html", "_individuals.html", "_games.html", "_teamdetail.html", "_playerdetail.html", "_statkey.html", "")
}

// closing writes the divisions, the tossup values, the packets and the exhibition flags.
func (f *file) closing() {
	f.numbers(0, len(f.Teams))
	f.numbers(slices.Repeat([]int{-1}, len(f.Teams))...)
	values := f.values()
	f.numbers(values[:]...)
	f.numbers(len(f.Rounds))
	for _, r := range f.Rounds {
		f.texts(cmp.Or(r.Packet, fmt.Sprint("Round ", r.Number)))
	}
	f.numbers(len(f.Teams))
	f.numbers(make([]int, len(f.Teams))...)
}
