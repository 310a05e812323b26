package board

import (
	"errors"

	"dais/game"
)

// Retrace implements game.GameManager.
func (s show) Retrace(before game.GameManager) game.GameManager {
	s.retraced = 1
	if old, ok := before.(show); ok {
		s.retraced = old.cycle
	}
	return s
}

// Seek implements game.GameManager.
func (s show) Seek(at game.Place) (game.GameManager, error) {
	err := s.seek(at)
	return s, err
}

// seek goes to the place where an event happened. In live play it is already there.
func (s *show) seek(at game.Place) error {
	if err := at.Reachable(s.cycle, s.stopped()); err != nil {
		return err
	}
	for !s.over() && (s.cycle < at.Cycle || s.round.paused && at.Period > s.round.index+1) {
		s.leave()
	}
	if at.InPlay() && at.Cycle == s.cycle && at.Period != s.round.index+1 {
		return errors.New("another round is being played by then")
	}
	return nil
}

// leave moves on from where a correction left the game waiting. An open
// question is dead, since its answer has been given.
func (s *show) leave() {
	switch {
	case s.now.inPlay():
		s.finish()
	case s.round.paused:
		s.round.paused = false
		s.enter(s.round.index + 1)
	default:
		// Its pick has been taken out, so the number goes unused.
		s.past = s.past.Push(question{aborted: true})
		s.cycle++
	}
}

// Resume implements game.GameManager.
func (s show) Resume() (game.GameManager, game.Response, error) {
	for !s.over() && s.cycle < s.retraced && s.now.inPlay() {
		s.leave()
	}
	// Listeners are not walked through a correction: they are told how things now stand.
	s.retraced, s.happened = 0, game.Happenings{Before: s.happened.Total()}
	return s, game.Response{Next: s.cue() + "."}, nil
}
