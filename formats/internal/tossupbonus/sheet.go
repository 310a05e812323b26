package tossupbonus

import "dais/game"

// Sheet implements game.GameManager.
func (m match) Sheet() game.Sheet {
	sheet := game.Sheet{Protests: m.protestViews()}
	cycles := m.past.Slice()
	if len(m.now.scoring().buzzes) > 0 {
		cycles = append(cycles, m.now)
	}
	counted := m.standing().last
	var total scores
	for _, c := range cycles {
		line := m.line(c.scoring())
		if line.SetAside = c.number > counted; !line.SetAside {
			total = total.plus(c.points())
		}
		line.Totals = []int{total[0], total[1]}
		sheet.Lines = append(sheet.Lines, line)
	}
	return sheet
}

func (m *match) line(c cycle) game.Line {
	points := c.bonusPoints()
	line := game.Line{
		Cycle: c.number, Overtime: c.period == overtime, Tossup: c.tossup.question,
		Finished: c.number < m.now.number || m.ending.stopped(), BonusPoints: points[:],
	}
	for _, b := range c.buzzes {
		line.Buzzes = append(line.Buzzes, game.BuzzLine{
			Team: int(b.side), Player: m.roster.Name(b.player), Points: b.points, Correct: b.correct, Word: b.word,
		})
	}
	// A bonus that is owed behind another has no question yet.
	if c.bonus != nil && !c.bonus.question.IsZero() {
		line.Bonus = c.bonus.question
		for _, p := range c.bonus.parts {
			if !c.bonus.byTotal && c.bonus.original == nil {
				line.Parts = append(line.Parts, p.outcome())
			}
		}
	}
	return line
}
