package stats

import (
	"fmt"
	"strings"

	"dais/game/results/internal/match"
)

const (
	binWords = 10
	// mostBins keeps one stray index from flattening the plot. The last bin takes all later words.
	mostBins = 25
)

// plot counts buzzes by the word that they came on.
type plot []bin

type bin struct {
	// From is the bin's first word index.
	From   int `json:"from_word"`
	Powers int `json:"powers"`
	Right  int `json:"right"`
	Wrong  int `json:"wrong"`
}

func (b bin) total() int { return b.Powers + b.Right + b.Wrong }

func (p *plot) add(m match.Match, side, plain int) {
	if m.Forfeited() {
		return
	}
	for _, c := range m.Cycles {
		for _, buzz := range c.Buzzes {
			index, marked := buzz.Word.Index()
			if !marked || buzz.Team != side {
				continue
			}
			at := min(index/binWords, mostBins-1)
			for len(*p) <= at {
				*p = append(*p, bin{From: len(*p) * binWords})
			}
			switch b := &(*p)[at]; {
			case buzz.Points > plain:
				b.Powers++
			case buzz.Points > 0:
				b.Right++
			default:
				b.Wrong++
			}
		}
	}
}

func (p plot) tallest() (most int) {
	for _, b := range p {
		most = max(most, b.total())
	}
	return most
}

func (b bin) words() string {
	if b.From == (mostBins-1)*binWords {
		return fmt.Sprintf("%d+", b.From)
	}
	return fmt.Sprintf("%d-%d", b.From, b.From+binWords-1)
}

// lines draws the plot for a terminal, on its side.
func (p plot) lines() (lines []string) {
	const width = 50
	scale := min(ratio(width, p.tallest()), 1)
	bar := func(sign string, n int) string { return strings.Repeat(sign, int(rounded(float64(n)*scale, 0))) }
	for _, b := range p {
		lines = append(lines, strings.TrimRight(fmt.Sprintf("%7s %5d  %s", b.words(), b.total(), bar("█", b.Powers)+bar("▒", b.Right)+bar("x", b.Wrong)), " "))
	}
	return append(lines, "█ power  ▒ right  x wrong")
}

// chart is a plot in the coordinates of its SVG.
type chart struct {
	Title         string
	Bars          []bar
	Counts, Words []tick
}

type bar struct {
	X, Y, Width, Height float64
	Class, Title        string
}

type tick struct {
	At    float64
	Label int
}

// chart draws the plot on axes of a given reach, so that teams' charts can be compared.
func (p plot) chart(title string, bins, tallest int) chart {
	// These match the viewBox in pages.html.
	const left, width, floor, height, gap = 44.0, 500.0, 200.0, 185.0, 1.5
	step := roundStep(tallest)
	top := (tallest + step - 1) / step * step
	c, across, up := chart{Title: title}, width/float64(bins), height/float64(top)
	for n := 0; n <= top; n += step {
		c.Counts = append(c.Counts, tick{rounded(floor-float64(n)*up, 1), n})
	}
	for n := 0; n <= bins; n += 2 {
		c.Words = append(c.Words, tick{rounded(left+float64(n)*across, 1), n * binWords})
	}
	for i, b := range p {
		y := floor
		stack := func(class string, n int) {
			if y -= float64(n) * up; n > 0 {
				c.Bars = append(c.Bars, bar{
					X: rounded(left+float64(i)*across+gap, 1), Y: rounded(y, 1), Width: rounded(across-2*gap, 1), Height: rounded(float64(n)*up, 1),
					Class: class, Title: fmt.Sprintf("Words %s: %d %s", b.words(), n, class),
				})
			}
		}
		stack("power", b.Powers)
		stack("right", b.Right)
		stack("wrong", b.Wrong)
	}
	return c
}

// roundStep returns 1, 2 or 5 times a power of ten, such that five steps reach a count.
func roundStep(count int) int {
	for power := 1; ; power *= 10 {
		for _, step := range []int{power, 2 * power, 5 * power} {
			if 5*step >= count {
				return step
			}
		}
	}
}
