// Package tossupbonus manages formats in which two teams race for tossups and
// the winner of each hears a bonus: ACF, NAQT, PACE, IHSA and Science Bowl.
package tossupbonus

import (
	"dais/formats/internal/settings"
	"dais/formats/internal/tossup"
)

// Family is the name that a rules file or a saved game uses for this manager.
const Family = "tossup-bonus"

// Rules are the family's settings. The comments are printed by `dais formats NAME`.
type Rules struct {
	settings.Heading `json:"-"`

	Seats            int  `toml:"seats" json:"seats" comment:"Seats for each team."`
	Cycles           int  `toml:"cycles" json:"cycles" comment:"Tossups in regulation; in a timed game, the most there can be."`
	CyclesFromPacket bool `toml:"cycles_from_packet" json:"cycles_from_packet" comment:"Whether a packet that is loaded at the start sets that number instead."`
	HalftimeAfter    int  `toml:"halftime_after" json:"halftime_after" comment:"The cycle that ends the first half. 0: no halftime, unless the clock brings one."`

	Tossup     tossupRules     `toml:"tossup" json:"tossup"`
	Bonus      bonusRules      `toml:"bonus" json:"bonus"`
	Confer     conferRules     `toml:"confer" json:"confer"`
	Overtime   overtimeRules   `toml:"overtime" json:"overtime"`
	Timeouts   timeoutRules    `toml:"timeouts" json:"timeouts"`
	Substitute substituteRules `toml:"substitute" json:"substitute"`
	Replace    replaceRules    `toml:"replace" json:"replace"`
	Protests   protestRules    `toml:"protests" json:"protests"`
	Clock      clockRules      `toml:"clock" json:"clock"`
	Seconds    secondsRules    `toml:"seconds" json:"seconds"`
}

type tossupRules struct {
	Points          int      `toml:"points" json:"points" comment:"A right answer."`
	Power           int      `toml:"power" json:"power" comment:"A right answer before a power mark. 0: no powers."`
	PowerMarks      []string `toml:"power_marks" json:"power_marks"`
	Superpower      int      `toml:"superpower" json:"superpower" comment:"A right answer before a superpower mark. 0: no superpowers."`
	SuperpowerMarks []string `toml:"superpower_marks" json:"superpower_marks"`
	Neg             int      `toml:"neg" json:"neg" comment:"A wrong interrupt. 0: no negs."`
	Interrupt       int      `toml:"interrupt" json:"interrupt" comment:"What a wrong interrupt gives the other team, who then hear the tossup from its start."`
	SecondNeg       bool     `toml:"second_neg" json:"second_neg" comment:"Whether a wrong interrupt costs a neg after the other team has missed."`
}

type bonusRules struct {
	Parts        int  `toml:"parts" json:"parts" comment:"Parts in a bonus, where the packet does not show. 0: no bonuses."`
	Points       int  `toml:"points" json:"points" comment:"An ordinary part."`
	Bouncebacks  bool `toml:"bouncebacks" json:"bouncebacks" comment:"Whether a missed part goes to the other team."`
	BounceAtOnce bool `toml:"bounce_at_once" json:"bounce_at_once" comment:"true: before the next part is read. false: after the last part."`
	Paired       bool `toml:"paired" json:"paired" comment:"true: a tossup earns the bonus with its number. false: the next unread one."`
}

type conferRules struct {
	Neg                bool `toml:"neg" json:"neg" comment:"Whether conferring costs a neg where a wrong answer would."`
	OpponentKeepsFloor bool `toml:"opponent_keeps_floor" json:"opponent_keeps_floor" comment:"Whether an opponent who had buzzed still answers."`
}

type overtimeRules struct {
	TiesStand  bool `toml:"ties_stand" json:"ties_stand" comment:"true: no overtime."`
	Tossups    int  `toml:"tossups" json:"tossups" comment:"Tossups that are all read before sudden death."`
	Repeats    bool `toml:"repeats" json:"repeats" comment:"true: while the score is level, another set of that many, and no sudden death."`
	Bonuses    bool `toml:"bonuses" json:"bonuses" comment:"Whether an overtime tossup earns a bonus."`
	NegDecides bool `toml:"neg_decides" json:"neg_decides" comment:"Whether a neg ends sudden death at once, before the other team can buzz."`
}

type timeoutRules struct {
	PerTeam int `toml:"per_team" json:"per_team"`
	Seconds int `toml:"seconds" json:"seconds"`
}

type substituteRules struct {
	AtHalftime     bool `toml:"at_halftime" json:"at_halftime" comment:"When a substitution is in order. At other times it is taken with a warning."`
	BeforeOvertime bool `toml:"before_overtime" json:"before_overtime"`
	InTimeouts     bool `toml:"in_timeouts" json:"in_timeouts"`
}

type replaceRules struct {
	FromSpares bool `toml:"from_spares" json:"from_spares" comment:"true: a new tossup comes from those after regulation. false: it is the next unread one."`
}

type protestRules struct {
	KeepEarlierNeg bool `toml:"keep_earlier_neg" json:"keep_earlier_neg" comment:"Whether a neg that came before an overturned ruling stands. false: the whole cycle is erased, as ACF's text reads."`
}

type clockRules struct {
	HalfMinutes          int  `toml:"half_minutes" json:"half_minutes" comment:"The length of a half. 0: untimed."`
	NoBonusAfterTime     bool `toml:"no_bonus_after_time" json:"no_bonus_after_time" comment:"true: a tossup that is answered after time has run out earns no bonus."`
	StopsForTimeouts     bool `toml:"stops_for_timeouts" json:"stops_for_timeouts"`
	StopsForReplacements bool `toml:"stops_for_replacements" json:"stops_for_replacements"`
	OvertimeMinutes      int  `toml:"overtime_minutes" json:"overtime_minutes" comment:"The clock in overtime, as a guide only. 0: off."`
}

type secondsRules struct {
	Buzz      int `toml:"buzz" json:"buzz" comment:"Countdowns, which prompt the moderator and never rule. 0: none.\nTo buzz once the reading has ended."`
	Answer    int `toml:"answer" json:"answer" comment:"To answer after buzzing."`
	BonusPart int `toml:"bonus_part" json:"bonus_part"`
	Rebound   int `toml:"rebound" json:"rebound"`
}

// Check names the first setting that no game could be played under.
func (r Rules) Check() error {
	const many = settings.Many
	t := r.Tossup
	return settings.FirstFault(
		settings.Within("seats", r.Seats, 1, tossup.MaxSeats/2),
		settings.Within("cycles", r.Cycles, 1, many),
		settings.Within("halftime_after", r.HalftimeAfter, 0, many),
		settings.Within("tossup.points", t.Points, 1, many),
		settings.ZeroOrWithin("tossup.power", t.Power, t.Points+1, many),
		settings.ZeroOrWithin("tossup.superpower", t.Superpower, max(t.Points, t.Power)+1, many),
		settings.Within("tossup.neg", t.Neg, -many, 0),
		settings.Within("tossup.interrupt", t.Interrupt, 0, many),
		settings.Words("tossup.power_marks", t.PowerMarks),
		settings.Words("tossup.superpower_marks", t.SuperpowerMarks),
		settings.Within("bonus.parts", r.Bonus.Parts, 0, 20),
		settings.Within("bonus.points", r.Bonus.Points, 1, many),
		settings.Within("overtime.tossups", r.Overtime.Tossups, 0, many),
		settings.Within("timeouts.per_team", r.Timeouts.PerTeam, 0, many),
		settings.Within("timeouts.seconds", r.Timeouts.Seconds, 0, many),
		settings.Within("clock.half_minutes", r.Clock.HalfMinutes, 0, 240),
		settings.Within("clock.overtime_minutes", r.Clock.OvertimeMinutes, 0, 240),
		settings.Within("seconds.buzz", r.Seconds.Buzz, 0, many),
		settings.Within("seconds.answer", r.Seconds.Answer, 0, many),
		settings.Within("seconds.bonus_part", r.Seconds.BonusPart, 0, many),
		settings.Within("seconds.rebound", r.Seconds.Rebound, 0, many),
	)
}

// Entrants is two teams.
func (Rules) Entrants() settings.Entrants { return settings.Entrants{Least: 2, Most: 2} }

func (t tossupRules) scale() tossup.Scale {
	return tossup.Scale{Points: t.Points, Powers: tossup.Powers(
		tossup.Power{Points: t.Superpower, Marks: t.SuperpowerMarks}, tossup.Power{Points: t.Power, Marks: t.PowerMarks})}
}

// suddenDeath reports whether a cycle's first change of score ends the game.
func (o overtimeRules) suddenDeath(c cycle) bool {
	return c.extra > o.Tossups && (!o.Repeats || o.Tossups == 0)
}

// midSet reports whether a cycle is read whatever the score, to finish its set.
func (o overtimeRules) midSet(c cycle) bool {
	return c.overtime() && !o.suddenDeath(c) && (c.extra-1)%o.Tossups > 0
}
