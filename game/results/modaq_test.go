package results_test

import (
	"fmt"
	"maps"
	"math/rand/v2"
	"slices"
	"strings"
)

// These types are MODAQ's match file. They share nothing with the reader and
// the writer, so that a mistake in those cannot cancel out.
type (
	record struct {
		Read     int     `json:"tossups_read"`
		Overtime int     `json:"overtime_tossups_read,omitempty"`
		Teams    []side  `json:"match_teams"`
		Cycles   []cycle `json:"match_questions"`
		Notes    string  `json:"notes,omitempty"`
		Round    int     `json:"_round,omitempty"`
		Packet   string  `json:"packets,omitempty"`
	}
	side struct {
		Team     team     `json:"team"`
		Bonus    int      `json:"bonus_points"`
		Rebounds *int     `json:"bonus_bounceback_points,omitempty"`
		Lineups  []lineup `json:"lineups"`
		Players  []player `json:"match_players"`
	}
	team struct {
		Name    string `json:"name"`
		Players []name `json:"players"`
	}
	name struct {
		Name string `json:"name"`
	}
	lineup struct {
		First   int    `json:"first_question"`
		Players []name `json:"players"`
	}
	player struct {
		Player name    `json:"player"`
		Heard  int     `json:"tossups_heard"`
		Counts []count `json:"answer_counts"`
	}
	count struct {
		Answer value `json:"answer"`
		Number int   `json:"number"`
	}
	value struct {
		Value int `json:"value"`
	}
	cycle struct {
		Number      int       `json:"question_number"`
		Tossup      question  `json:"tossup_question"`
		Replacement *question `json:"replacement_tossup_question,omitempty"`
		Buzzes      []buzz    `json:"buzzes"`
		Bonus       *bonus    `json:"bonus,omitempty"`
		NewBonus    *bonus    `json:"replacement_bonus,omitempty"`
	}
	question struct {
		Number int `json:"question_number"`
	}
	buzz struct {
		Team     team `json:"team"`
		Player   name `json:"player"`
		Position struct {
			Word int `json:"word_index"`
		} `json:"buzz_position"`
		Result value `json:"result"`
	}
	bonus struct {
		Question question `json:"question"`
		Parts    []part   `json:"parts"`
	}
	part struct {
		Own     int `json:"controlled_points"`
		Rebound int `json:"bounceback_points"`
	}
)

// house is the rules that a made-up match is played by.
type house struct {
	format                       string
	right                        []int
	neg, seats, cycles, overtime int
	parts                        int
	bouncebacks, paired          bool
}

var houses = []house{
	{format: "acf", right: []int{10}, neg: -5, seats: 4, cycles: 20, parts: 3},
	{format: "acf-powers", right: []int{10, 15}, neg: -5, seats: 4, cycles: 20, parts: 3},
	{format: "naqt-untimed", right: []int{10, 15}, neg: -5, seats: 4, cycles: 20, overtime: 3, parts: 3},
	{format: "naqt", right: []int{10, 15}, neg: -5, seats: 4, cycles: 22, overtime: 3, parts: 3},
	{format: "pace", right: []int{10, 20}, seats: 4, cycles: 20, parts: 3},
	{format: "ihsa", right: []int{10}, seats: 5, cycles: 24, parts: 3, bouncebacks: true},
	{right: []int{10, 20}, seats: 4, cycles: 20, parts: 3, bouncebacks: true, paired: true},
	{right: []int{10, 15, 20}, neg: -10, seats: 4, cycles: 20},
	{right: []int{10}, seats: 6, cycles: 16, parts: 4},
}

// reader makes up a match as MODAQ would record it.
type reader struct {
	record
	house
	*rand.Rand
	score         [2]int
	tossup, bonus int
	notes         []string
}

func (r *reader) oneIn(n int) bool { return r.IntN(n) == 0 }

// madeUp plays a random match. Few of its tossups are answered if it is close, which makes ties common.
func madeUp(h house, seed uint64, teams [2]string, isClose bool) record {
	r := &reader{house: h, Rand: rand.New(rand.NewPCG(seed, 0))}
	r.Round, r.Packet = int(seed)+1, "Packet 1"
	for _, teamName := range teams {
		s := side{Team: team{Name: teamName}}
		for i := range h.seats + 1 {
			s.Team.Players = append(s.Team.Players, name{fmt.Sprint(teamName, " player ", i+1)})
		}
		r.Teams = append(r.Teams, s)
	}
	for n := 1; n <= h.cycles || r.score[0] == r.score[1] || n > h.cycles+1 && n <= h.cycles+h.overtime; n++ {
		r.substitute(n)
		r.playCycle(n, isClose && n <= h.cycles && !r.oneIn(h.cycles))
	}
	r.Read, r.Overtime, r.Notes = len(r.Cycles), len(r.Cycles)-h.cycles, strings.Join(r.notes, "\n")
	r.addUp(h.bouncebacks)
	return r.record
}

func (r *reader) substitute(n int) {
	for i := range r.Teams {
		s := &r.Teams[i]
		if n == 1 || r.oneIn(15) {
			// The first player never leaves, and a seat may be empty.
			out := 1 + r.IntN(r.seats)
			seated := slices.Delete(slices.Clone(s.Team.Players), out, min(out+1+r.IntN(2), r.seats+1))
			if n == 1 || !slices.Equal(seated, s.seatedAt(n)) {
				s.Lineups = append(s.Lineups, lineup{n, seated})
			}
		}
	}
}

func (s side) seatedAt(n int) (players []name) {
	for _, l := range s.Lineups {
		if l.First <= n {
			players = l.Players
		}
	}
	return players
}

// spare numbers a question that was picked from beyond the packet.
func spare(cycle int) int { return 100 + cycle }

func (r *reader) playCycle(n int, dead bool) {
	r.tossup++
	c := cycle{Number: n, Tossup: question{r.tossup}, Buzzes: []buzz{}}
	if r.oneIn(15) {
		r.notes = append(r.notes, fmt.Sprint("Tossup thrown out on question ", r.tossup))
		if c.Replacement = (&question{spare(n)}); r.oneIn(2) {
			r.tossup++
			c.Tossup.Number, c.Replacement.Number = r.tossup, r.tossup
		}
	}
	by, points := r.IntN(2), r.right[r.IntN(len(r.right))]
	if !dead && r.oneIn(3) {
		r.buzz(&c, 1-by, r.neg)
		// In sudden death, a neg ends the game.
		dead = n > r.cycles+r.overtime && r.neg != 0
	}
	switch {
	case dead:
	case r.oneIn(8):
		r.buzz(&c, by, 0)
	default:
		if r.buzz(&c, by, points); n <= r.cycles && r.parts > 0 {
			r.playBonus(&c, by)
		}
	}
	r.Cycles = append(r.Cycles, c)
}

func (r *reader) buzz(c *cycle, by, points int) {
	seated := r.Teams[by].seatedAt(c.Number)
	b := buzz{Team: r.Teams[by].Team, Player: seated[r.IntN(len(seated))], Result: value{points}}
	b.Position.Word = 40*len(c.Buzzes) + r.IntN(40)
	c.Buzzes, r.score[by] = append(c.Buzzes, b), r.score[by]+points
}

func (r *reader) playBonus(c *cycle, by int) {
	if r.bonus++; r.paired {
		r.bonus = max(r.bonus, c.Number)
	}
	read := &bonus{Question: question{r.bonus}}
	if c.Bonus = read; r.oneIn(15) {
		r.notes = append(r.notes, fmt.Sprint("Bonus thrown out on question ", r.bonus))
		if r.oneIn(2) {
			c.Bonus, c.NewBonus, read.Question.Number = &bonus{read.Question, []part{}}, read, spare(c.Number)
		} else {
			r.bonus++
			read.Question.Number = r.bonus
		}
	}
	for range r.parts {
		p := part{Own: 10 * r.IntN(2)}
		if p.Own == 0 && r.bouncebacks {
			p.Rebound = 10 * r.IntN(2)
		}
		read.Parts, r.score[by], r.score[1-by] = append(read.Parts, p), r.score[by]+p.Own, r.score[1-by]+p.Rebound
	}
}

// addUp fills in the totals from the cycles and the lineups.
func (r *record) addUp(bouncebacks bool) {
	for i := range r.Teams {
		s := &r.Teams[i]
		s.Bonus, s.Rebounds, s.Players = 0, new(0), nil
		for _, c := range r.Cycles {
			for _, b := range []*bonus{c.Bonus, c.NewBonus} {
				if b != nil {
					s.addBonus(b.Parts, c.Buzzes[len(c.Buzzes)-1].Team.Name)
				}
			}
		}
		if !bouncebacks {
			s.Rebounds = nil
		}
		for _, p := range s.Team.Players {
			s.Players = append(s.Players, r.lineOf(*s, p))
		}
	}
}

func (s *side) addBonus(parts []part, earnedBy string) {
	for _, p := range parts {
		if earnedBy == s.Team.Name {
			s.Bonus += p.Own
		} else {
			*s.Rebounds += p.Rebound
		}
	}
}

func (r *record) lineOf(s side, p name) player {
	line, counts := player{Player: p, Counts: []count{}}, map[int]int{}
	for _, c := range r.Cycles {
		if slices.Contains(s.seatedAt(c.Number), p) {
			line.Heard++
		}
		for _, b := range c.Buzzes {
			if b.Player == p {
				counts[b.Result.Value]++
			}
		}
	}
	for _, points := range slices.Backward(slices.Sorted(maps.Keys(counts))) {
		line.Counts = append(line.Counts, count{value{points}, counts[points]})
	}
	return line
}

// tidied puts each lineup in one order, since QBJ gives the order no meaning.
func (r record) tidied() record {
	for _, s := range r.Teams {
		for _, l := range s.Lineups {
			slices.SortFunc(l.Players, func(a, b name) int { return strings.Compare(a.Name, b.Name) })
		}
	}
	return r
}
