// Package nextpacket finds the next round's packet by its name.
package nextpacket

import (
	"os"
	"path/filepath"
	"regexp"
	"slices"
	"strconv"
	"strings"
)

// After returns the file beside path whose name is one step on, as from
// "Round 09.pdf" to "Round 10.pdf" or from "Packet C" to "Packet D". It
// returns "" rather than guess, since a wrong packet spoils a later round.
func After(path string) string {
	entries, err := os.ReadDir(filepath.Dir(path))
	if path == "" || err != nil {
		return ""
	}
	this := tokens(filepath.Base(path))
	best, bestScore := "", 0
	for _, e := range entries {
		// A Mac leaves a hidden "._Round 2.docx" beside each file on a USB stick.
		if e.IsDir() || strings.HasPrefix(e.Name(), ".") || !strings.EqualFold(filepath.Ext(e.Name()), filepath.Ext(path)) {
			continue
		}
		switch score := follows(this, tokens(e.Name())); {
		case score > bestScore:
			best, bestScore = filepath.Join(filepath.Dir(path), e.Name()), score
		case score == bestScore:
			best = ""
		}
	}
	return best
}

func tokens(name string) []string {
	return regexp.MustCompile(`\d+|\pL+|~`).FindAllString(strings.ToLower(strings.TrimSuffix(name, filepath.Ext(name))), -1)
}

// follows scores how surely next comes after this, or gives 0. They must agree
// up to a counter that has gone up by one. The rest may differ, as authors'
// names do, though it is better if it does not.
func follows(this, next []string) int {
	for i := range min(len(this), len(next)) {
		if this[i] == next[i] {
			continue
		}
		if !oneMore(this[i], next[i]) {
			return 0
		}
		if slices.Equal(this[i+1:], next[i+1:]) {
			return 2*i + 2
		}
		return 2*i + 1
	}
	return 0
}

func oneMore(this, next string) bool {
	const firstYear = 1000
	a, errA := strconv.Atoi(this)
	b, errB := strconv.Atoi(next)
	if errA == nil && errB == nil {
		return b == a+1 && a < firstYear
	}
	return len(this) == 1 && len(next) == 1 && next[0] == this[0]+1
}
