package tossupsonly

import (
	"fmt"

	"dais/game"
)

// callTime plays ENDPERIOD, which cuts a period short. A cycle that had begun is played out.
func (m *match) callTime(e game.Event) (game.Response, error) {
	if e.At.Period < m.now.period.number || m.now.period.tiebreak() {
		return game.Response{}, fmt.Errorf("the period is over by then, and %w", game.ErrMoot)
	}
	r := game.Response{Did: "The period is cut short"}
	if m.now.Touched() || e.Started && e.At.Cycle == m.now.number {
		m.timeUp, r.Next = true, "Play out this tossup."
		return r, nil
	}
	m.endPeriod()
	return r, nil
}

func (m *match) proceed(game.Event) (game.Response, error) {
	if !m.paused || m.closing != nil {
		return game.Response{}, fmt.Errorf("there is no break, so %w", game.ErrMoot)
	}
	if m.paused = false; m.now.period.tiebreak() {
		return game.Response{Did: "The tiebreak begins"}, nil
	}
	return game.Response{Did: fmt.Sprintf("Period %d begins", m.now.period.number)}, nil
}

func (m *match) substitute(e game.Event) (game.Response, error) {
	e.Later = e.Later && e.At.Cycle == m.now.number
	return m.now.Substitute(e, &m.roster, &m.lineup, m.substitutionsOpen())
}

func (m *match) substitutionsOpen() bool {
	return !m.rules.Individuals && (m.paused && m.closing == nil || m.now.number == 1 && !m.now.Touched())
}

// forfeit takes one team out. The rest play on, if two are left.
func (m *match) forfeit(e game.Event) (game.Response, error) {
	team, err := m.roster.Team(e.Side)
	switch {
	case err != nil:
		return game.Response{}, err
	case m.forfeited.has(team):
		return game.Response{}, fmt.Errorf("%s has a forfeit already", m.team(team))
	case m.now.Touched():
		return game.Response{}, fmt.Errorf("tossup %s is being played: finish it, or ENDTOSSUP, before the forfeit", m.now.Tossup.Question)
	}
	if m.forfeited = m.forfeited.with(team); m.playing() == 0 && !m.now.period.tiebreak() {
		m.enter(len(m.periods) - 1)
	}
	return game.Response{Did: "Forfeit by " + m.team(team)}, nil
}

func (m *match) endGame(game.Event) (game.Response, error) {
	m.called, m.now.Floor = true, nil
	return game.Response{Did: "The game is ended as it stands"}, nil
}

func (m *match) list(s teams) string { return m.roster.ListOf(s.indexes()) }

// result is meaningful once the game is over.
func (m *match) result() string {
	standing := m.standing()
	return m.roster.Result(m.winners(), standing.score, m.provisional())
}

func (m *match) winners() []int { return m.leaders(m.standing()).indexes() }
