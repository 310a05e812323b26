package tossupbonus

import (
	"errors"
	"fmt"

	"dais/formats/internal/roster"
	"dais/game"
)

// pause is a scheduled break.
type pause uint8

const (
	noPause pause = iota
	halftime
	beforeOvertime
)

// ending is how a game was stopped before its score decided it.
type ending struct {
	called  bool
	forfeit [2]bool
}

func (e ending) stopped() bool { return e != ending{} }

var errStopped = errors.New("the game has been ended by then")

func (m *match) endPeriod() {
	if m.now.period == firstHalf && m.rules.hasHalves() {
		m.now.period, m.pause, m.timeUp = secondHalf, halftime, false
		return
	}
	m.endRegulation()
}

// endRegulation always leads to overtime. Unless the score is level, that
// overtime does not count and the game is over.
func (m *match) endRegulation() {
	m.now.period, m.now.extra, m.pause, m.timeUp = overtime, 1, beforeOvertime, false
}

// callTime plays ENDPERIOD. A cycle that had begun is played out.
func (m *match) callTime(e game.Event) (game.Response, error) {
	if e.At.Period < m.now.period || m.now.period == overtime {
		return game.Response{}, fmt.Errorf("the period is over by then, and %w", game.ErrMoot)
	}
	r := game.Response{Did: "Time is up"}
	if m.rules.Clock.HalfMinutes == 0 {
		r.Warnings = []string{"This format is not timed."}
	}
	if m.now.touched() || e.Started && e.At.Cycle == m.now.number {
		m.timeUp, r.Next = true, "Play out this cycle."
		return r, nil
	}
	m.timeout = nil
	m.endPeriod()
	return r, nil
}

func (m *match) callTimeout(e game.Event) (game.Response, error) {
	s, err := m.sideOf(e.Side)
	if err != nil {
		return game.Response{}, err
	}
	m.timeout = &s
	m.timeouts[s]++
	r := game.Response{Did: m.team(s) + " call a timeout"}
	if allowed := m.rules.Timeouts.PerTeam; m.timeouts[s] > allowed {
		r.Warnings = append(r.Warnings, fmt.Sprintf("They had none left: the rules allow %d.", allowed))
	}
	if m.now.touched() {
		r.Warnings = append(r.Warnings, "The rules allow one only between cycles.")
	}
	return r, nil
}

func (m *match) proceed(game.Event) (game.Response, error) {
	if m.pause == noPause && m.timeout == nil {
		return game.Response{}, fmt.Errorf("there is no break, so %w", game.ErrMoot)
	}
	// A timeout taken at halftime ends by itself, and halftime goes on.
	if m.timeout != nil {
		m.timeout = nil
		return game.Response{Did: "The timeout is over"}, nil
	}
	did := "The second half begins"
	if m.pause == beforeOvertime {
		did = "Overtime begins"
	}
	m.pause = noPause
	return game.Response{Did: did}, nil
}

// substitute counts from the current tossup, unless somebody has buzzed on it.
func (m *match) substitute(e game.Event) (r game.Response, err error) {
	var change roster.Change
	if m.roster, m.lineup, change, err = m.roster.Substitute(e, m.lineup); err != nil {
		return r, err
	}
	r.Did = m.roster.Describe(change)
	if m.now.touched() || e.Later && e.At.Cycle == m.now.number {
		r.Next = "It counts from the next tossup."
	} else {
		m.now.lineup = m.lineup
	}
	if change.Joined {
		r.Warnings = append(r.Warnings, m.roster.Name(change.In)+" is new to the roster.")
	}
	// A latecomer may fill an empty seat between any two cycles (ACF C.8).
	if !m.substitutionsOpen() && change.Out != roster.Nobody {
		r.Warnings = append(r.Warnings, "The rules allow no substitution now.")
	}
	return r, nil
}

func (m *match) substitutionsOpen() bool {
	rules := m.rules.Substitute
	return m.now.number == 1 && !m.now.touched() ||
		m.pause == halftime && rules.AtHalftime ||
		m.pause == beforeOvertime && rules.BeforeOvertime ||
		m.timeout != nil && rules.InTimeouts
}

func (m *match) forfeit(e game.Event) (game.Response, error) {
	s, err := m.sideOf(e.Side)
	if err != nil {
		return game.Response{}, err
	}
	if m.ending.forfeit[s] {
		return game.Response{}, fmt.Errorf("%s have already forfeited", m.team(s))
	}
	m.ending.forfeit[s], m.now.floor = true, nil
	return game.Response{Did: m.team(s) + " forfeit"}, nil
}

func (m *match) endGame(game.Event) (game.Response, error) {
	r := game.Response{Did: "The game is ended as it stands"}
	if m.now.bonus != nil {
		r.Warnings = []string{"The bonus was not finished."}
	}
	m.ending.called, m.now.floor = true, nil
	return r, nil
}

// winner is meaningful once the game is over.
func (m *match) winner() (s side, ok bool) {
	lead, forfeit := m.standing().score.lead(0), m.ending.forfeit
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
	switch forfeited := m.ending.forfeit[s.other()]; {
	case forfeited && !ok:
		return "Both teams forfeit"
	case forfeited:
		return m.team(s) + " win by forfeit"
	case m.provisional():
		return fmt.Sprintf("Not final: %s %d, %s %d, and a protest could change the winner", m.team(0), score[0], m.team(1), score[1])
	case !ok:
		return fmt.Sprintf("A tie at %d", score[0])
	}
	return fmt.Sprintf("%s win, %d to %d", m.team(s), score[s], score[s.other()])
}
