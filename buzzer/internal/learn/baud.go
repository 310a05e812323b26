package learn

import (
	"context"
	"fmt"
	"strings"
	"unicode"

	"dais/buzzer/internal/spec"
)

// speeds are tried in order of likelihood. 1200 must never be among them: it
// sends some boards into their bootloader.
var speeds = []int{spec.DefaultBaud, 115200, 57600, 19200, 38400, 4800, 2400}

// readable is the legibility from which a speed is taken to be right.
const readable = 0.8

// firstPress records seat 1, at one speed after another if need be. Bytes read
// at the wrong speed are seldom text.
func (l *Lesson) firstPress(ctx context.Context) error {
	if err := l.rest(ctx); err != nil {
		return err
	}
	first, err := l.press(ctx, 0)
	if err == nil && l.Baud == 0 && legibility(first.all()) < readable {
		first, err = l.findSpeed(ctx, first)
	}
	l.takes[0] = []take{first}
	return err
}

func (l *Lesson) findSpeed(ctx context.Context, first take) (take, error) {
	best, bestSpeed, bestIdle := first, speeds[0], l.idle
	for _, speed := range speeds[1:] {
		if l.Source.SetBaud(speed) != nil {
			continue // not every adapter has every speed
		}
		l.Note(fmt.Sprintf("That was not text. Trying %d baud.", speed))
		t, err := l.retry(ctx)
		if err != nil {
			return nil, err
		}
		if legibility(t.all()) >= readable {
			l.Baud = speed
			return t, nil
		}
		// A native USB port ignores the speed.
		if t.all() == first.all() && !stuck(t.all()) {
			return first, l.keep(speeds[0], bestIdle)
		}
		if legibility(t.all()) > legibility(best.all()) {
			best, bestSpeed, bestIdle = t, speed, l.idle
		}
	}
	l.Note(fmt.Sprintf("No speed gave text, so going on at %d baud. If you know the box's speed, give it with --baud.", bestSpeed))
	return best, l.keep(bestSpeed, bestIdle)
}

// stuck reports whether text is all 00 and FF, as any wrong speed may give.
func stuck(text string) bool {
	return strings.Count(text, "\x00")+strings.Count(text, "\xff") == len(text)
}

func (l *Lesson) retry(ctx context.Context) (take, error) {
	// A heartbeat reads differently at each speed.
	if l.idle.talking {
		if err := l.rest(ctx); err != nil {
			return nil, err
		}
		l.idle.talking = true
	}
	return l.press(ctx, 0)
}

func (l *Lesson) keep(speed int, idle background) error {
	l.Baud, l.idle = speed, idle
	if err := l.Source.SetBaud(speed); err != nil {
		return fmt.Errorf("cannot return to %d baud: %w; start again with --baud", speed, err)
	}
	return nil
}

// legibility is the share of text's characters that are printable or line ends.
func legibility(text string) float64 {
	var legible, all float64
	for _, r := range text {
		all++
		if r != unicode.ReplacementChar && unicode.IsPrint(r) || strings.ContainsRune("\r\n\t", r) {
			legible++
		}
	}
	return legible / max(all, 1)
}
