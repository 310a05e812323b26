package director

import (
	"fmt"
	"slices"

	"dais/ui/internal/hq/archive"
	"dais/ui/internal/hq/schedule"
	"dais/ui/internal/hq/wire"
)

func (h *HQ) result(l *line) (string, error) {
	const usualTossups, mostTossups, leastScore = 20, 999, -9999
	return h.enter(l, func(p *archive.Paper) (err error) {
		for range 2 {
			name, err := h.takeTeam(l)
			if err != nil {
				return err
			}
			points, err := l.number("a score", leastScore)
			if err != nil {
				return err
			}
			p.Teams = append(p.Teams, wire.Score{Name: name, Score: points})
		}
		if p.Tossups = usualTossups; l.rest != "" {
			p.Tossups, err = l.number("a number of tossups", 1)
		}
		if err == nil && (l.rest != "" || p.Tossups > mostTossups || wire.KeyOf(p.Teams[0].Name) == wire.KeyOf(p.Teams[1].Name)) {
			err = fmt.Errorf("a result has two teams, and up to %d tossups: %w", mostTossups, errUsage)
		}
		return err
	})
}

func (h *HQ) forfeit(l *line) (string, error) {
	return h.enter(l, func(p *archive.Paper) error {
		name, err := h.takeTeam(l)
		if err != nil {
			return err
		}
		f, scheduled := h.fixtureOf(p.Round, name)
		if !scheduled || f.Bye() {
			return fmt.Errorf("%s have no match in round %d: check the round, or load its schedule", name, p.Round)
		}
		for _, team := range f.Teams {
			p.Teams = append(p.Teams, wire.Score{Name: h.spelling(team)})
		}
		p.Forfeit = name
		return nil
	})
}

// enter files the result that read makes of the words after the round.
func (h *HQ) enter(l *line, read func(*archive.Paper) error) (_ string, err error) {
	var p archive.Paper
	if p.Round, err = l.number("a round's number", 1); err != nil {
		return "", err
	}
	h.readGrown()
	h.mu.Lock()
	if err = read(&p); err == nil {
		err = h.checkPaper(p)
	}
	h.mu.Unlock()
	if err != nil {
		return "", err
	}
	if err := h.archive.File(p); err != nil {
		return "", fmt.Errorf("the result cannot be saved (%w): make room on the disk", err)
	}
	defer signal(h.unread)
	return h.edit(func() (string, error) {
		h.Papers = append(slices.DeleteFunc(h.Papers, func(old archive.Paper) bool { return old.Pairing() == p.Pairing() }), p)
		if p.Forfeit != "" {
			return fmt.Sprintf("Round %d: %s forfeit.", p.Round, p.Forfeit), nil
		}
		return fmt.Sprintf("Round %d: %s, on %d tossups.", p.Round, wire.ScoreLine(p.Teams), p.Tossups), nil
	})
}

func (h *HQ) checkPaper(p archive.Paper) error {
	if g := h.played()[p.Pairing()]; g.Over {
		return fmt.Errorf("%s has sent that match, as %s: have it corrected there", wire.Title(g.Room), wire.ScoreLine(g.Teams))
	}
	for _, t := range p.Teams {
		if f, scheduled := h.fixtureOf(p.Round, t.Name); scheduled && f.Pairing() != p.Pairing() {
			return fmt.Errorf("the schedule has %s in another match in round %d, or a bye: check the round, or load a corrected schedule", t.Name, p.Round)
		}
	}
	return nil
}

func (h *HQ) fixtureOf(round int, team string) (schedule.Fixture, bool) {
	for _, f := range h.Schedule.Round(round) {
		if slices.ContainsFunc(f.Teams, func(name string) bool { return wire.KeyOf(name) == wire.KeyOf(team) }) {
			return f, true
		}
	}
	return schedule.Fixture{}, false
}

// spelling is a team's name as the roster has it, if it does.
func (h *HQ) spelling(name string) string {
	if t, listed := h.team(name); listed {
		return t.Name
	}
	return name
}

// takeTeam reads a team of the roster's. Without a roster, any one word or quoted name serves.
func (h *HQ) takeTeam(l *line) (string, error) {
	name, found := l.name(func(name string) bool {
		_, listed := h.team(name)
		return listed
	})
	switch name = wire.Clip(name, wire.MaxText); {
	case name == "":
		return "", errUsage
	case !found && h.Teams != nil:
		return "", fmt.Errorf("the roster has no team %q: write its whole name", name)
	}
	return h.spelling(name), nil
}
