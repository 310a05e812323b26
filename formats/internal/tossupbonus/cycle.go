package tossupbonus

import (
	"cmp"
	"slices"

	"dais/formats/internal/roster"
	"dais/game"
)

// side is a team's index: 0 or 1.
type side int

func (s side) other() side { return 1 - s }

// scores has a number for each side.
type scores [2]int

func (s scores) plus(t scores) scores { return scores{s[0] + t[0], s[1] + t[1]} }

// lead is how far a side is ahead.
func (s scores) lead(of side) int { return s[of] - s[of.other()] }

// The periods of a game.
const (
	firstHalf = iota + 1
	secondHalf
	overtime
)

// cycle is a tossup and any bonus that it earned. Copies share their slices,
// so a slice is replaced and never written to.
type cycle struct {
	number int
	period int
	// extra counts overtime's tossups from 1, and is 0 in regulation.
	extra  int
	lineup roster.Lineup

	tossup slot
	floor  *buzz
	buzzes []buzz
	locked seatSet
	// bonus is nil until one is earned.
	bonus *bonus
	done  bool

	remake
}

// slot is the question that a cycle reads, and those that it gave up.
type slot struct {
	question game.Question
	// first is the question that the slot began with.
	first game.Question
	// pinned says that an event has happened on the question. Until then it
	// is only the next one in the deck, and may be dealt again.
	pinned    bool
	thrownOut []game.Question
	skipped   []game.Question
}

// pin returns to the question that an event happened on, unless a correction
// has since put a REPLACE or a SKIPTO before that event.
func (s *slot) pin(q game.Question) {
	if !slices.Contains(s.thrownOut, q) && !slices.Contains(s.skipped, q) {
		s.question = q
	}
	s.first, s.pinned = cmp.Or(s.first, s.question), true
}

// buzz is one player's try at the tossup.
type buzz struct {
	player roster.Player
	side   side
	word   game.Word
	// event is the BUZZ, and ruling the event that scored it.
	event, ruling game.EventID
	// tossup is the question that it came on, which may since have been replaced.
	tossup    game.Question
	points    int
	correct   bool
	conferred bool
	// overturned says that a protest made it right, so its ruling no longer decides its points.
	overturned bool
}

// seatSet has bit n-1 set for seat n.
type seatSet uint64

func (s seatSet) has(seat game.Seat) bool { return s&(1<<(seat-1)) != 0 }

func (c *cycle) lockSeat(seat game.Seat) { c.locked |= 1 << (seat - 1) }

// lockSide bars empty seats too, so that a latecomer cannot buzz in one.
func (c *cycle) lockSide(s side) { c.locked |= c.seatsOf(s) }

func (c cycle) seatsOf(s side) seatSet {
	chairs := len(c.lineup) / 2
	return (1<<chairs - 1) << (int(s) * chairs)
}

func (c cycle) sideLocked(s side) bool { return c.locked&c.seatsOf(s) == c.seatsOf(s) }

func (c cycle) anyoneCanBuzz() bool {
	for i, p := range c.lineup {
		if p != roster.Nobody && !c.locked.has(game.Seat(i+1)) {
			return true
		}
	}
	return false
}

// touched reports whether anybody has buzzed.
func (c cycle) touched() bool { return c.floor != nil || len(c.buzzes) > 0 }

// get returns the right answer, if there was one. It is always the last buzz.
func (c cycle) get() (buzz, bool) {
	if n := len(c.buzzes); n > 0 && c.buzzes[n-1].correct {
		return c.buzzes[n-1], true
	}
	return buzz{}, false
}

// ruledBy returns the index of the buzz that an event ruled on, or -1.
func (c cycle) ruledBy(id game.EventID) int {
	return slices.IndexFunc(c.buzzes, func(b buzz) bool { return id.Covers(b.ruling) })
}

func (c cycle) bonusPoints() scores {
	if c.bonus == nil {
		return scores{}
	}
	return c.bonus.points()
}

func (c cycle) points() scores {
	c = c.scoring()
	points := c.bonusPoints()
	for _, b := range c.buzzes {
		points[b.side] += b.points
	}
	return points
}

// editBonus returns a bonus that belongs to this copy of the cycle alone.
func (c *cycle) editBonus() *bonus {
	b := *c.bonus
	b.parts = slices.Clone(b.parts)
	c.bonus = &b
	return c.bonus
}

// with returns a slice that is s and then v, without writing to s's array.
func with[T any](s []T, v T) []T { return append(slices.Clip(s), v) }
