package buzzer

import (
	"cmp"
	"context"
	"fmt"
	"time"

	"dais/buzzer/internal/learn"
	"dais/buzzer/internal/port"
	"dais/buzzer/internal/spec"
)

// A Lesson says which box to learn, and how to reach the person at its buttons.
type Lesson struct {
	Port  string
	Baud  int // 0 to find it
	Seats int
	Ask   func(seat int)    // called each time that a press is wanted
	Note  func(text string) // progress and hints, safe for a terminal; may be nil
}

// Learn builds a profile for an unknown box by asking for each seat's button at
// least twice. It sends nothing to the box. Save the result with [Profile.TOML].
func Learn(ctx context.Context, lesson Lesson) (Profile, error) {
	if lesson.Seats < 1 || lesson.Seats > spec.MaxButtons {
		return Profile{}, fmt.Errorf("cannot learn %d seats; give a number from 1 to %d", lesson.Seats, spec.MaxButtons)
	}
	if lesson.Note == nil {
		lesson.Note = func(string) {}
	}
	conn, err := port.Open(lesson.Port, cmp.Or(lesson.Baud, spec.DefaultBaud))
	if err != nil {
		return Profile{}, err
	}
	defer conn.Close(nil)
	run := learn.Lesson{Source: source{conn}, Baud: lesson.Baud, Seats: lesson.Seats, Ask: lesson.Ask, Note: lesson.Note}
	text, err := run.Run(ctx)
	if err != nil {
		return Profile{}, err
	}
	learned, err := spec.Parse("the learned profile", []byte(text))
	return Profile{learned}, err
}

// A source gives a lesson a real port and the real time.
type source struct{ *port.Conn }

func (s source) Read(ctx context.Context, wait time.Duration) (port.Chunk, error) {
	select {
	case chunk, ok := <-s.Chunks():
		if !ok {
			return chunk, fmt.Errorf("%w, and start again", &port.Error{Name: s.Name, Cause: port.Unplugged})
		}
		return chunk, nil
	case now := <-time.After(wait):
		return port.Chunk{At: now}, nil
	case <-ctx.Done():
		return port.Chunk{}, ctx.Err()
	}
}
