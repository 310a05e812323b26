// Package tossupsonly manages formats in which any number of teams or
// individuals race for tossups, with no bonuses: History Bee and NTAE.
package tossupsonly

import (
	"slices"

	"dais/formats/internal/settings"
	"dais/formats/internal/tossup"
)

// Family is the name that a saved game uses for this manager.
const Family = "tossups-only"

// Rules are the family's settings. The comments are printed by `dais formats NAME`.
type Rules struct {
	settings.Heading `json:"-"`

	Individuals bool `toml:"individuals" json:"individuals" comment:"true: each player plays alone."`
	MostTeams   int  `toml:"most_teams" json:"most_teams" comment:"The most teams, or individuals, in a game."`
	Seats       int  `toml:"seats" json:"seats" comment:"Seats for each team."`
	Opening     int  `toml:"opening" json:"opening" comment:"The score that everybody starts from."`
	BelowZero   bool `toml:"below_zero" json:"below_zero" comment:"Whether a penalty can take a score below 0."`

	Periods     periodRules      `toml:"periods" json:"periods" comment:"Each list has a number for each period."`
	Tossup      tossupRules      `toml:"tossup" json:"tossup"`
	Exit        exitRules        `toml:"exit" json:"exit"`
	Elimination eliminationRules `toml:"elimination" json:"elimination"`
	Tiebreak    tiebreakRules    `toml:"tiebreak" json:"tiebreak"`
	Seconds     secondsRules     `toml:"seconds" json:"seconds"`
}

type periodRules struct {
	Tossups      []int `toml:"tossups" json:"tossups"`
	FromPacket   bool  `toml:"from_packet" json:"from_packet" comment:"Whether a game of one period is instead as long as its packet, without the extra questions."`
	Right        []int `toml:"right" json:"right"`
	Neg          []int `toml:"neg" json:"neg" comment:"A wrong answer during the reading."`
	Wrong        []int `toml:"wrong" json:"wrong" comment:"A wrong answer after it."`
	TeamQuestion []int `toml:"team_question" json:"team_question" comment:"The most that a team can score on the written question that closes the period. 0: none."`
}

type tossupRules struct {
	Power             int      `toml:"power" json:"power" comment:"A right answer before a power mark. 0: no powers."`
	PowerMarks        []string `toml:"power_marks" json:"power_marks"`
	Superpower        int      `toml:"superpower" json:"superpower" comment:"A right answer before a superpower mark. 0: no superpowers."`
	SuperpowerMarks   []string `toml:"superpower_marks" json:"superpower_marks"`
	AfterEnd          int      `toml:"after_end" json:"after_end" comment:"A right answer after the reading. 0: the same as during it."`
	Misses            int      `toml:"misses" json:"misses" comment:"The wrong answers that kill a tossup. 0: no limit."`
	OnlyLastMissCosts bool     `toml:"only_last_miss_costs" json:"only_last_miss_costs" comment:"true: the wrong answers before that one are free."`
	FewerWhenFewPlay  bool     `toml:"fewer_when_few_play" json:"fewer_when_few_play" comment:"true: with fewer players left than that, the last of them to miss is the one who pays."`
}

type exitRules struct {
	At           int   `toml:"at" json:"at" comment:"The score at which a player leaves the game. 0: nobody does."`
	EndsGame     bool  `toml:"ends_game" json:"ends_game" comment:"true: a race, which the first player out wins."`
	BonusThrough []int `toml:"bonus_through" json:"bonus_through" comment:"The last tossup of each band."`
	Bonus        []int `toml:"bonus" json:"bonus" comment:"What a player gains by going out in each band."`
	LaterBonus   int   `toml:"later_bonus" json:"later_bonus" comment:"What they gain after the last band."`
}

type eliminationRules struct {
	AtZero    bool `toml:"at_zero" json:"at_zero" comment:"Whether a team that falls to exactly 0 is out."`
	BelowZero bool `toml:"below_zero" json:"below_zero" comment:"Whether one that falls below 0 is."`
}

type tiebreakRules struct {
	TiesStand bool `toml:"ties_stand" json:"ties_stand" comment:"false: those tied for first place play sudden death."`
	Right     int  `toml:"right" json:"right" comment:"A right answer in it. 0: it wins, and the scores stay as they were."`
	Wrong     int  `toml:"wrong" json:"wrong"`
}

type secondsRules struct {
	Buzz   int `toml:"buzz" json:"buzz" comment:"Countdowns, which prompt the moderator and never rule. 0: none.\nTo buzz once the reading has ended."`
	Answer int `toml:"answer" json:"answer" comment:"To answer after buzzing."`
}

// Entrants is two teams or more.
func (r Rules) Entrants() settings.Entrants {
	return settings.Entrants{Least: 2, Most: r.MostTeams, Individuals: r.Individuals}
}

// Check names the first setting that no game could be played under.
func (r Rules) Check() error {
	const many, mostTeams = settings.Many, 26
	p, t := r.Periods, r.Tossup
	n, best := max(len(p.Tossups), 1), slices.Max(append(slices.Clip(p.Right), 0))
	return settings.FirstFault(
		settings.Within("most_teams", r.MostTeams, 2, mostTeams),
		settings.Within("seats", r.Seats, 1, tossup.MaxSeats/max(r.MostTeams, 1)),
		settings.Within("opening", r.Opening, 0, many),
		settings.Each("periods.tossups", p.Tossups, n, 1, many),
		settings.Each("periods.right", p.Right, n, 1, many),
		settings.Each("periods.neg", p.Neg, n, -many, 0),
		settings.Each("periods.wrong", p.Wrong, n, -many, 0),
		settings.Each("periods.team_question", p.TeamQuestion, n, 0, many),
		settings.ZeroOrWithin("tossup.power", t.Power, best+1, many),
		settings.ZeroOrWithin("tossup.superpower", t.Superpower, max(best, t.Power)+1, many),
		settings.Words("tossup.power_marks", t.PowerMarks),
		settings.Words("tossup.superpower_marks", t.SuperpowerMarks),
		settings.ZeroOrWithin("tossup.after_end", t.AfterEnd, 1, best-1),
		settings.Within("tossup.misses", t.Misses, 0, many),
		settings.ZeroOrWithin("exit.at", r.Exit.At, r.Opening+1, many),
		settings.Each("exit.bonus_through", r.Exit.BonusThrough, len(r.Exit.BonusThrough), 1, many),
		settings.Each("exit.bonus", r.Exit.Bonus, len(r.Exit.BonusThrough), 0, many),
		settings.Within("exit.later_bonus", r.Exit.LaterBonus, 0, many),
		settings.Within("tiebreak.right", r.Tiebreak.Right, 0, many),
		settings.Within("tiebreak.wrong", r.Tiebreak.Wrong, -many, 0),
		settings.Within("seconds.buzz", r.Seconds.Buzz, 0, many),
		settings.Within("seconds.answer", r.Seconds.Answer, 0, many),
	)
}

// bonus is what a player gains by going out on a cycle's tossup.
func (e exitRules) bonus(cycle int) int {
	if band := slices.IndexFunc(e.BonusThrough, func(last int) bool { return cycle <= last }); band >= 0 {
		return e.Bonus[band]
	}
	return e.LaterBonus
}

// eliminates reports whether falling to a score puts a team out.
func (e eliminationRules) eliminates(score int) bool {
	return score == 0 && e.AtZero || score < 0 && e.BelowZero
}
