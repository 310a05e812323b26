package pdf

import "slices"

// The side of a table's cell, in points.
const (
	shortestWall = 6
	thickestWall = 2.2 // thinner than the shading behind a space
)

// separateBorders takes the borders of tables out of the rules that may be
// underlines. A border is a rule that runs from one upright line to another.
func (p *page) separateBorders() {
	p.rules = slices.DeleteFunc(p.rules, func(rule box) bool {
		if !p.onWall(rule.left, rule) || !p.onWall(rule.right, rule) {
			return false
		}
		p.borders = append(p.borders, rule)
		return true
	})
}

func (p *page) onWall(x float64, rule box) bool {
	return slices.ContainsFunc(p.walls, func(wall box) bool {
		return rule.top > wall.bottom-1 && rule.bottom < wall.top+1 && x > wall.left-1 && x < wall.right+1
	})
}

// ruledApart reports whether a border runs between two rows of text.
func (p *page) ruledApart(above, below row) bool {
	return slices.ContainsFunc(p.borders, func(b box) bool {
		return b.top < above.baseline && b.bottom > below.baseline && b.left < below.right() && b.right > below.left()
	})
}

// pairs is how many comparisons the page's lines can cost.
func (p *page) pairs() int64 {
	return int64(len(p.rules)) * int64(len(p.glyphs)+len(p.walls))
}
