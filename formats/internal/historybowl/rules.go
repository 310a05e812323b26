// Package historybowl manages History Bowl. Its first, second and fourth
// quarters are a tossup-and-bonus match, and its third is the 60-second round.
package historybowl

import (
	"fmt"
	"slices"

	"dais/formats/internal/settings"
	"dais/formats/internal/tossup"
	"dais/formats/internal/tossupbonus"
	"dais/packets"
)

// Family is the name that a saved game uses for this manager.
const Family = "history-bowl"

// Rules are the family's settings. The comments are printed by `dais formats NAME`.
type Rules struct {
	settings.Heading `json:"-"`

	Seats            int  `toml:"seats" json:"seats" comment:"Seats for each team."`
	CountsFromPacket bool `toml:"counts_from_packet" json:"counts_from_packet" comment:"Whether a packet with quarters sets their lengths, instead of the numbers below."`
	TiesStand        bool `toml:"ties_stand" json:"ties_stand" comment:"false: tossups worth nothing are read until one is answered."`

	First   firstRules   `toml:"first_quarter" json:"first_quarter"`
	Second  secondRules  `toml:"second_quarter" json:"second_quarter"`
	Third   thirdRules   `toml:"third_quarter" json:"third_quarter"`
	Fourth  fourthRules  `toml:"fourth_quarter" json:"fourth_quarter"`
	Seconds secondsRules `toml:"seconds" json:"seconds"`
}

type firstRules struct {
	Tossups int `toml:"tossups" json:"tossups"`
	Points  int `toml:"points" json:"points"`
}

type secondRules struct {
	Tossups int `toml:"tossups" json:"tossups"`
	Points  int `toml:"points" json:"points"`
	Bonus   int `toml:"bonus" json:"bonus" comment:"The one-part bonus."`
}

type thirdRules struct {
	Categories       int  `toml:"categories" json:"categories"`
	Parts            int  `toml:"parts" json:"parts" comment:"Parts in a category."`
	Points           int  `toml:"points" json:"points" comment:"A part, or its rebound."`
	Sweep            int  `toml:"sweep" json:"sweep" comment:"Extra for a team that answers every part."`
	Seconds          int  `toml:"seconds" json:"seconds" comment:"Each team's time. 0: untimed."`
	LeaderPicksFirst bool `toml:"leader_picks_first" json:"leader_picks_first" comment:"true, as in playoffs. false: the trailing team does."`
	BounceAtOnce     bool `toml:"bounce_at_once" json:"bounce_at_once" comment:"true: a miss goes to the other team before the next part. false: after the last."`
	UnreadBounce     bool `toml:"unread_bounce" json:"unread_bounce" comment:"Whether parts that time did not reach go to the other team too."`
}

type fourthRules struct {
	Tossups         int      `toml:"tossups" json:"tossups"`
	Points          int      `toml:"points" json:"points"`
	Power           int      `toml:"power" json:"power" comment:"A right answer before a power mark. 0: no powers."`
	PowerMarks      []string `toml:"power_marks" json:"power_marks"`
	Superpower      int      `toml:"superpower" json:"superpower" comment:"A right answer before a superpower mark. 0: no superpowers."`
	SuperpowerMarks []string `toml:"superpower_marks" json:"superpower_marks"`
}

type secondsRules struct {
	Buzz   int `toml:"buzz" json:"buzz" comment:"Countdowns, which prompt the moderator and never rule. 0: none.\nTo buzz once the reading has ended."`
	Answer int `toml:"answer" json:"answer" comment:"To answer after buzzing."`
	Bonus  int `toml:"bonus" json:"bonus" comment:"To confer on a bonus, or on a rebound."`
}

// Entrants is two teams.
func (Rules) Entrants() settings.Entrants { return settings.Entrants{Least: 2, Most: 2} }

// Check names the first setting that no game could be played under.
func (r Rules) Check() error {
	const many = settings.Many
	last := r.Fourth
	return settings.FirstFault(
		settings.Within("seats", r.Seats, 1, tossup.MaxSeats/2),
		settings.Within("first_quarter.tossups", r.First.Tossups, 1, many),
		settings.Within("first_quarter.points", r.First.Points, 1, many),
		settings.Within("second_quarter.tossups", r.Second.Tossups, 1, many),
		settings.Within("second_quarter.points", r.Second.Points, 1, many),
		settings.Within("second_quarter.bonus", r.Second.Bonus, 1, many),
		settings.Within("third_quarter.categories", r.Third.Categories, 2, 9),
		settings.Within("third_quarter.parts", r.Third.Parts, 1, 100),
		settings.Within("third_quarter.points", r.Third.Points, 1, many),
		settings.Within("third_quarter.sweep", r.Third.Sweep, 0, many),
		settings.Within("third_quarter.seconds", r.Third.Seconds, 0, many),
		settings.Within("fourth_quarter.tossups", last.Tossups, 1, many),
		settings.Within("fourth_quarter.points", last.Points, 1, many),
		settings.ZeroOrWithin("fourth_quarter.power", last.Power, last.Points+1, many),
		settings.ZeroOrWithin("fourth_quarter.superpower", last.Superpower, max(last.Points, last.Power)+1, many),
		settings.Words("fourth_quarter.power_marks", last.PowerMarks),
		settings.Words("fourth_quarter.superpower_marks", last.SuperpowerMarks),
		settings.Within("seconds.buzz", r.Seconds.Buzz, 0, many),
		settings.Within("seconds.answer", r.Seconds.Answer, 0, many),
		settings.Within("seconds.bonus", r.Seconds.Bonus, 0, many),
	)
}

// third is the quarter that is the 60-second round.
const third = 3

// quarters returns the quarters that have tossups, and then the tiebreaker.
func (r Rules) quarters(p *packets.Packet) []tossupbonus.Period {
	last := r.Fourth
	powers := tossup.Powers(tossup.Power{Points: last.Superpower, Marks: last.SuperpowerMarks}, tossup.Power{Points: last.Power, Marks: last.PowerMarks})
	quarters := []tossupbonus.Period{
		{Number: 1, Tossups: r.First.Tossups, Scale: tossup.Scale{Points: r.First.Points}},
		{Number: 2, Tossups: r.Second.Tossups, Scale: tossup.Scale{Points: r.Second.Points}, Bonuses: true},
		{Number: 4, Tossups: last.Tossups, Scale: tossup.Scale{Points: last.Points, Powers: powers}, AfterInterlude: true},
	}
	next := 0
	for i := range quarters {
		q := &quarters[i]
		q.Name, q.Skip = fmt.Sprint("Quarter ", q.Number), next
		q.Break, q.Begins = q.Name+" is next", q.Name+" begins"
		first, count := span(p, q.Number)
		if count > 0 {
			q.Skip = first
		}
		if count > 0 && r.CountsFromPacket {
			q.Tossups = count
		}
		next = q.Skip + max(q.Tossups, count)
	}
	return append(quarters, tossupbonus.Period{Number: 5, Skip: next, Break: "Tied: the tiebreaker is next", Begins: "The tiebreaker begins"})
}

// span finds a quarter's tossups in a packet: how many come before them, and how many they are.
func span(p *packets.Packet, quarter int) (before, count int) {
	if p == nil {
		return 0, 0
	}
	in := func(t packets.Tossup) bool { return t.Quarter == quarter }
	for _, t := range p.Tossups {
		if in(t) {
			count++
		}
	}
	return slices.IndexFunc(p.Tossups, in), count
}

// tossupRules are the settings for those quarters. Points are never lost.
func (r Rules) tossupRules(quarters []tossupbonus.Period) (t tossupbonus.Rules) {
	t.Seats, t.Cycles, t.Overtime.TiesStand = r.Seats, quarters[len(quarters)-1].Skip, r.TiesStand
	t.Bonus.Parts, t.Bonus.Points, t.Bonus.Paired = 1, r.Second.Bonus, true
	t.Confer.OpponentKeepsFloor, t.Substitute.AtHalftime, t.Substitute.BeforeOvertime = true, true, true
	// The next tossup in the packet belongs to its own quarter, so a replacement is an extra question.
	t.Replace.FromSpares = true
	t.Seconds.Buzz, t.Seconds.Answer, t.Seconds.BonusPart = r.Seconds.Buzz, r.Seconds.Answer, r.Seconds.Bonus
	return t
}
