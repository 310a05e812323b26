package table

import (
	"errors"
	"fmt"
	"slices"
	"strings"
	"time"
	"unicode"

	"dais/game"
	"dais/game/internal/gamefile"
	"dais/packets"
)

// ErrInUse reports a game that another process is writing.
var ErrInUse = gamefile.ErrInUse

// heartbeat is how often a running clock is saved, and so the most time that
// a crash can put back on it.
const heartbeat = 2 * time.Second

// Open returns a table that saves to path, and continues the game there if
// there is one. No other process can write the file until Close.
func Open(path string, config Config) (*Table, error) {
	file, contents, err := gamefile.Open(path)
	if err != nil {
		return nil, inFile(path, err)
	}
	t, err := restore(path, contents, config)
	if err != nil {
		return nil, errors.Join(err, file.Release())
	}
	t.file = file
	// A clock that a timeout held would have gone on by itself, and now will not.
	wasOn := t.clock.wanted != 0 || t.clock.used() && t.view.Period.ClockHeld
	if c := t.Clock(); wasOn && c != nil && t.view.Phase != game.PhaseOver {
		t.notices = append(t.notices, fmt.Sprintf("The clock is stopped at %s.", c))
	}
	t.clock.wanted = 0
	return t, nil
}

// Read returns a table with the game in a file, which it never writes to.
func Read(path string, config Config) (*Table, error) {
	contents, err := gamefile.Read(path)
	if err == nil && len(contents.Records) == 0 {
		err = errors.New("no game was started in this file: name another")
	}
	if err != nil {
		return nil, inFile(path, err)
	}
	return restore(path, contents, config)
}

func inFile(path string, err error) error { return fmt.Errorf("%s: %w", packets.Clean(path), err) }

func restore(path string, contents gamefile.Contents, config Config) (*Table, error) {
	t := New(config)
	t.path = path
	for _, r := range contents.Records {
		if err := t.repeat(r); err != nil {
			// The reason may quote the file, which can come from anywhere.
			return nil, inFile(path, gamefile.Damaged(r.Line, errors.New(packets.Clean(err.Error()))))
		}
	}
	t.view = t.stack.View()
	t.clock.period = t.view.Period
	if contents.Torn != 0 {
		t.notices = append(t.notices, fmt.Sprintf("Line %d of the game file was cut short by a crash, and is left out: check the last ruling.", contents.Torn))
	}
	return t, nil
}

func (t *Table) repeat(r gamefile.Record) (err error) {
	// A file can hold events that no play leads to, and Dais reads every recent
	// game as it starts. One of them must not keep it from starting.
	defer func() {
		if recover() != nil {
			err = errors.New("it cannot be played at that point of the game")
		}
	}()
	if t.id == "" {
		t.id = r.ID
	}
	if err := t.checkRecord(r); err != nil {
		return err
	}
	if r.Verb != game.SetClock && r.Verb != game.Plan {
		if t.stack, _, err = t.stack.Repeat(r.Step); err != nil {
			return err
		}
		t.planner.follow(r.Verb, r.FromPlan)
		t.revision++
	}
	if r.Plan != nil {
		err = t.planner.restore(r.Plan)
	}
	if r.Clock != nil {
		t.clock.restore(*r.Clock)
	}
	t.savedAt = r.At
	return err
}

// checkRecord refuses what Dais never writes in the parts of a record that the
// stack does not see.
func (t *Table) checkRecord(r gamefile.Record) error {
	const longestClock = 24 * time.Hour
	switch {
	case r.Verb != game.Start && !t.stack.Started():
		return errors.New("a game begins with START")
	case r.FromPlan < 0 || r.FromPlan > len(t.planner.commands):
		return fmt.Errorf("the plan has no entry %d", r.FromPlan)
	case len(r.Plan) > maxPlanned:
		return fmt.Errorf("the plan has over %d entries", maxPlanned)
	case slices.ContainsFunc(r.Plan, func(line string) bool { return strings.ContainsFunc(line, unicode.IsControl) }):
		return errors.New("the plan holds a control character")
	case r.Clock != nil && (r.Clock.Millis < 0 || r.Clock.Millis > longestClock.Milliseconds()):
		return fmt.Errorf("the clock cannot have %d ms left", r.Clock.Millis)
	}
	return nil
}

func (t *Table) save(r gamefile.Record) {
	t.savedAt = t.config.Now()
	if t.file != nil {
		if r.At = t.savedAt.UTC().Truncate(time.Millisecond); t.clock.used() {
			r.Clock = t.Clock()
		}
		t.clock.savedRunning = r.Clock != nil && r.Clock.Running
		t.saveErr = t.file.Append(r)
	}
}

// Tick retries a save that failed, and saves a running clock. A console calls
// it about once a second.
func (t *Table) Tick() {
	switch {
	case t.file == nil:
	case t.clock.savedRunning && t.config.Now().Sub(t.savedAt) >= heartbeat:
		t.save(gamefile.Record{Step: game.Step{Verb: game.SetClock}})
	default:
		t.saveErr = t.file.Flush()
	}
}

// Path is where the game is saved, or "".
func (t *Table) Path() string { return t.path }

// Changed is the time of the latest command.
func (t *Table) Changed() time.Time { return t.savedAt }

// Notices are what the moderator should know about a game that was reopened.
func (t *Table) Notices() []string { return t.notices }

// SaveError says why the file lacks part of the game, or is nil if it has all.
func (t *Table) SaveError() error {
	if t.saveErr == nil {
		return nil
	}
	return inFile(t.path, t.saveErr)
}

// SaveAs writes the whole game to a new file, and goes on saving there.
func (t *Table) SaveAs(path string) error {
	if t.file == nil {
		return errors.New("this game is not being saved")
	}
	if err := t.file.Move(path); err != nil {
		return inFile(path, err)
	}
	t.path, t.saveErr = path, nil
	return nil
}

// Close finishes saving and releases the file.
func (t *Table) Close() error {
	if t.file == nil {
		return nil
	}
	if t.clock.savedRunning {
		t.save(gamefile.Record{Step: game.Step{Verb: game.SetClock}})
	}
	t.saveErr = t.file.Close()
	t.file = nil
	return t.SaveError()
}
