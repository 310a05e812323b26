package siq

import (
	"math"
	"strconv"
	"strings"
	"time"

	"dais/packets/internal/quiz"
	"dais/packets/internal/rich"
)

// is compares a value from the package with one of the format's words.
func is(value, word string) bool { return strings.EqualFold(strings.TrimSpace(value), word) }

// key returns a value in the form that tables of the format's words use.
func key(value string) string { return strings.ToLower(strings.TrimSpace(value)) }

// integer reads 32 bits, as SIGame does, so that no sum of prices overflows.
func integer(text string) (int, bool) {
	n, err := strconv.ParseInt(strings.TrimSpace(text), 10, 32)
	if err != nil {
		return 0, false
	}
	return int(n), true
}

// decimal accepts a decimal comma, which Russian computers write.
func decimal(text string) (float64, bool) {
	n, err := strconv.ParseFloat(strings.Replace(strings.TrimSpace(text), ",", ".", 1), 64)
	if err != nil || math.IsNaN(n) || math.IsInf(n, 0) {
		return 0, false
	}
	return n, true
}

// duration reads seconds or hh:mm:ss. Anything else, or over a day, is 0.
func duration(text string) time.Duration {
	seconds := 0.0
	for _, field := range strings.SplitN(text, ":", 3) {
		n, ok := decimal(field)
		if !ok || math.Signbit(n) {
			return 0
		}
		seconds = seconds*60 + n
	}
	if seconds > (24 * time.Hour).Seconds() {
		return 0
	}
	return time.Duration(math.Round(seconds*1000)) * time.Millisecond
}

var costRange = rich.Pattern(`^\[(\d{1,9});(\d{1,9})\](?:/(\d{1,9}))?$`)

// cost reads N, [min;max] or [min;max]/step.
func cost(text string) (quiz.PriceSet, bool) {
	m := costRange().FindStringSubmatch(strings.ReplaceAll(rich.Clean(text), " ", ""))
	if m == nil {
		n, ok := integer(text)
		return quiz.PriceSet{Min: n, Max: n}, ok
	}
	low, _ := integer(m[1])
	high, _ := integer(m[2])
	step, stepped := integer(m[3])
	if !stepped {
		step = max(high-low, low-high) // only the two ends
	}
	return quiz.PriceSet{Min: low, Max: high, Step: step}, true
}
