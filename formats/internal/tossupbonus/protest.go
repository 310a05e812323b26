package tossupbonus

import (
	"cmp"
	"fmt"
	"slices"

	"dais/game"
)

// protest is a team's objection to one ruling.
type protest struct {
	cycle int
	side  side
	// part is a bonus part, from 1. If it is 0, ruling is the event that
	// ruled the buzz concerned, if there was one.
	part   int
	ruling game.EventID
	memo   string
	status game.ProtestStatus
}

// grievance is a ruling that could be protested, and who it went against.
type grievance struct {
	against side
	part    int
	ruling  game.EventID
	// own says that it was the team's own answer that was turned down.
	own bool
}

// grievances lists a cycle's rulings in the order that they were made.
func grievances(c cycle) (all []grievance) {
	for _, b := range c.buzzes {
		g := grievance{against: b.side, ruling: b.ruling, own: !b.correct}
		if b.correct {
			g.against = b.side.other()
		}
		all = append(all, g)
	}
	if c.bonus == nil {
		return all
	}
	for i, p := range c.bonus.parts {
		if p.ruled && p.own == p.value {
			all = append(all, grievance{against: c.bonus.side.other(), part: i + 1})
		} else if p.ruled {
			all = append(all, grievance{against: c.bonus.side, part: i + 1, own: true})
		}
	}
	return all
}

func (m *match) resolveProtest(e *game.Event) error {
	if e.Cycle > m.now.number {
		return fmt.Errorf("cycle %d has not been played: this is cycle %d", e.Cycle, m.now.number)
	}
	namedCycle := e.Cycle != 0
	c := m.cycle(cmp.Or(e.Cycle, m.lastRuled, m.past.Len(), 1))
	rulings, err := narrow(grievances(c), *e, c)
	if err != nil {
		return err
	}
	prefer := func(keep func(grievance) bool) {
		if kept := slices.DeleteFunc(slices.Clone(rulings), func(g grievance) bool { return !keep(g) }); len(kept) > 0 {
			rulings = kept
		}
	}
	if namedCycle {
		prefer(func(g grievance) bool { return g.part == 0 })
	}
	if e.Team != "" {
		if err := m.resolveTeam(e); err != nil {
			return err
		}
		// A team most often protests its own answer.
		prefer(func(g grievance) bool { return m.roster.TeamID(int(g.against)) == e.Side })
		prefer(func(g grievance) bool { return g.own })
	}
	var latest grievance
	if len(rulings) > 0 {
		latest = rulings[len(rulings)-1]
	} else if e.Team == "" {
		return fmt.Errorf("cycle %d has no ruling to protest: to protest the question itself, say whose protest it is with team=", c.number)
	}
	e.Cycle, e.Part, e.Ruling = c.number, latest.part, latest.ruling
	e.Side = cmp.Or(e.Side, m.roster.TeamID(int(latest.against)))
	return nil
}

// narrow keeps the ruling that part= or buzz= names.
func narrow(rulings []grievance, e game.Event, c cycle) ([]grievance, error) {
	switch {
	case e.Nth > len(c.buzzes):
		return nil, fmt.Errorf("cycle %d has no buzz %d: it has %d", c.number, e.Nth, len(c.buzzes))
	case e.Nth > 0:
		return rulings[e.Nth-1 : e.Nth], nil
	case e.Part == 0:
		return rulings, nil
	}
	if i := slices.IndexFunc(rulings, func(g grievance) bool { return g.part == e.Part }); i >= 0 {
		return rulings[i : i+1], nil
	}
	return nil, fmt.Errorf("cycle %d has no ruling on a bonus part %d: name the cycle with cycle=", c.number, e.Part)
}

func (m *match) protest(e game.Event) (game.Response, error) {
	s, err := m.sideOf(e.Side)
	if err == nil && (e.Cycle < 1 || e.Cycle > m.now.number) {
		err = fmt.Errorf("there is no cycle %d", e.Cycle)
	}
	if err != nil {
		return game.Response{}, err
	}
	p := protest{cycle: e.Cycle, side: s, part: e.Part, ruling: e.Ruling, memo: e.Memo, status: game.ProtestOpen}
	m.protests = m.protests.Push(p)
	return game.Response{Did: fmt.Sprintf("Protest %d by %s, on %s", m.protests.Len(), m.team(s), m.subject(p))}, nil
}

// subject names the ruling that a protest concerns.
func (m *match) subject(p protest) string {
	c := m.cycle(p.cycle)
	if p.part > 0 {
		return fmt.Sprintf("bonus part %d of cycle %d", p.part, p.cycle)
	}
	if i := c.ruledBy(p.ruling); i >= 0 {
		return fmt.Sprintf("%s in cycle %d", m.describe(c.buzzes[i]), p.cycle)
	}
	return fmt.Sprintf("the tossup of cycle %d", p.cycle)
}
