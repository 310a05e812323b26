package source

import (
	"slices"
	"strings"
	"unicode/utf8"
)

// widestWrap is longer than any line that an editor or a PDF wrapped.
const widestWrap = 180

// MarkWraps finds the lines that were broken for want of room. Where a file
// has a paragraph on each line there are none.
func MarkWraps(lines []Line) {
	if len(lines) == 0 {
		return
	}
	widths := make([]int, len(lines))
	for i, l := range lines {
		widths[i] = utf8.RuneCountInString(l.Text.String())
	}
	margin := slices.Sorted(slices.Values(widths))[len(widths)*9/10]
	if margin > widestWrap {
		for i := range lines {
			lines[i].Gap = true
		}
		return
	}
	full, spaced := 0, 0
	for i := 1; i < len(lines); i++ {
		word, _, _ := strings.Cut(lines[i].Text.String(), " ")
		// Text from a proportional font has a ragged count of letters.
		if (widths[i-1]+1+len(word))*100 > margin*85 {
			lines[i-1].Wraps = true
			full++
			if lines[i].Gap {
				spaced++
			}
		}
	}
	// In double-spaced text a blank line means nothing.
	for i := 1; i < len(lines) && spaced*4 > full*3; i++ {
		lines[i].Gap = !lines[i-1].Wraps
	}
}
