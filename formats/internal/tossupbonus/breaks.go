package tossupbonus

import (
	"fmt"

	"dais/game"
)

// ending is how a game was stopped before its score decided it.
type ending struct {
	called  bool
	forfeit [2]bool
}

func (e ending) stopped() bool { return e != ending{} }

// callTime plays ENDPERIOD. A cycle that had begun is played out.
func (m *match) callTime(e game.Event) (game.Response, error) {
	if e.At.Period < m.now.period.Number || m.now.overtime() {
		return game.Response{}, fmt.Errorf("the period is over by then, and %w", game.ErrMoot)
	}
	r := game.Response{Did: "Time is up"}
	if m.rules.Clock.HalfMinutes == 0 {
		r.Warnings = []string{"This format is not timed."}
	}
	if m.now.Touched() || e.Started && e.At.Cycle == m.now.number {
		m.timeUp, r.Next = true, "Play out this cycle."
		return r, nil
	}
	m.timeout = nil
	m.endPeriod()
	return r, nil
}

func (m *match) callTimeout(e game.Event) (game.Response, error) {
	s, err := m.roster.Team(e.Side)
	if err != nil {
		return game.Response{}, err
	}
	m.timeout = &s
	m.timeouts[s]++
	r := game.Response{Did: m.team(s) + " call a timeout"}
	if allowed := m.rules.Timeouts.PerTeam; m.timeouts[s] > allowed {
		r.Warnings = append(r.Warnings, fmt.Sprintf("They had none left: the rules allow %d.", allowed))
	}
	if m.now.Touched() {
		r.Warnings = append(r.Warnings, "The rules allow one only between cycles.")
	}
	return r, nil
}

func (m *match) proceed(game.Event) (game.Response, error) {
	if !m.paused && m.timeout == nil {
		return game.Response{}, fmt.Errorf("there is no break, so %w", game.ErrMoot)
	}
	// A timeout taken at halftime ends by itself, and halftime goes on.
	if m.timeout != nil {
		m.timeout = nil
		return game.Response{Did: "The timeout is over"}, nil
	}
	m.paused = false
	return game.Response{Did: m.now.period.Begins}, nil
}

func (m *match) substitute(e game.Event) (game.Response, error) {
	e.Later = e.Later && e.At.Cycle == m.now.number
	return m.now.Substitute(e, &m.roster, &m.lineup, m.substitutionsOpen())
}

func (m *match) substitutionsOpen() bool {
	rules := m.rules.Substitute
	return m.now.number == 1 && !m.now.Touched() ||
		m.paused && !m.now.overtime() && rules.AtHalftime ||
		m.paused && m.now.overtime() && rules.BeforeOvertime ||
		m.timeout != nil && rules.InTimeouts
}

func (m *match) forfeit(e game.Event) (game.Response, error) {
	s, err := m.roster.Team(e.Side)
	if err != nil {
		return game.Response{}, err
	}
	if m.ending.forfeit[s] {
		return game.Response{}, fmt.Errorf("%s have already forfeited", m.team(s))
	}
	m.ending.forfeit[s], m.now.Floor = true, nil
	return game.Response{Did: m.team(s) + " forfeit"}, nil
}

func (m *match) endGame(game.Event) (game.Response, error) {
	r := game.Response{Did: "The game is ended as it stands"}
	if m.now.bonus != nil {
		r.Warnings = []string{"The bonus was not finished."}
	}
	m.ending.called, m.now.Floor = true, nil
	return r, nil
}

// winner is meaningful once the game is over.
func (m *match) winner() (s side, ok bool) {
	lead, forfeit := m.standing().lead(), m.ending.forfeit
	if forfeit[0] || !forfeit[1] && lead < 0 {
		s = 1
	}
	if forfeit[0] || forfeit[1] {
		return s, forfeit[0] != forfeit[1]
	}
	return s, lead != 0
}

func (m *match) result() string {
	s, ok := m.winner()
	score := m.standing().score
	switch forfeited := m.ending.forfeit[other(s)]; {
	case forfeited && !ok:
		return "Both teams forfeit"
	case forfeited:
		return m.team(s) + " win by forfeit"
	case m.provisional():
		return fmt.Sprintf("Not final: %s %d, %s %d, and a protest could change the winner", m.team(0), score[0], m.team(1), score[1])
	case !ok:
		return fmt.Sprintf("A tie at %d", score[0])
	case score[0] == score[1]:
		return fmt.Sprintf("%s win the tiebreaker, at %d all", m.team(s), score[0])
	}
	return fmt.Sprintf("%s win, %d to %d", m.team(s), score[s], score[other(s)])
}
