package tossupsonly

import (
	"fmt"

	"dais/formats/internal/deck"
	"dais/formats/internal/tossup"
	"dais/game"
)

// period is a stretch of tossups with its own values.
type period struct {
	number int
	// tossups is 0 for the tiebreak, which lasts as long as the tie.
	tossups    int
	scale      tossup.Scale
	neg, wrong int
	// teamQuestion is the most that its closing question scores, or 0 if it has none.
	teamQuestion int
}

func (p *period) tiebreak() bool { return p.tossups == 0 }

func (p *period) questionTitle() string { return fmt.Sprint("team question ", p.number) }

// periods returns regulation's periods for a game on its packet, and then the tiebreak.
func (r Rules) periods(setup game.Setup) []period {
	t, p := r.Tossup, r.Periods
	powers := tossup.Powers(tossup.Power{Points: t.Superpower, Marks: t.SuperpowerMarks}, tossup.Power{Points: t.Power, Marks: t.PowerMarks})
	periods := make([]period, len(p.Tossups))
	for i := range periods {
		scale := tossup.Scale{Points: p.Right[i], Powers: powers, AfterEnd: t.AfterEnd}
		periods[i] = period{i + 1, p.Tossups[i], scale, p.Neg[i], p.Wrong[i], p.TeamQuestion[i]}
	}
	span := setup.Span
	if left := deck.NewShelf(setup).Regulation() - max(span.First-1, 0); p.FromPacket && len(periods) == 1 && left > 0 {
		periods[0].tossups = left
	}
	if span.Last != 0 {
		periods = cutTo(periods, max(span.Last-span.First+1, 1))
	}
	return append(periods, period{number: len(periods) + 1, scale: tossup.Scale{Points: r.Tiebreak.Right}, neg: r.Tiebreak.Wrong, wrong: r.Tiebreak.Wrong})
}

// cutTo ends regulation after so many tossups.
func cutTo(periods []period, tossups int) []period {
	last := 0
	for last < len(periods)-1 && tossups > periods[last].tossups {
		tossups -= periods[last].tossups
		last++
	}
	periods[last].tossups = tossups
	return periods[:last+1]
}
