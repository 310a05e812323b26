package table

import (
	"cmp"
	"errors"
	"fmt"
	"slices"
	"strings"

	"dais/game"
	"dais/game/internal/gamefile"
	"dais/game/plan"
)

// maxPlanned bounds the work of trying the plan after every command.
const maxPlanned = 200

// planner keeps the planned commands.
type planner struct {
	commands []game.Command
	// preview is nil until it is asked for, after each change.
	preview *plan.Preview
	// done and undone shadow the undo and redo lists, to say which of their
	// commands came from the plan.
	done, undone []origin
}

// origin is a command's place in the plan, from 1, or 0 if it was not planned.
type origin struct {
	position int
	command  *game.Command
}

// follow keeps step with an accepted command, and reports whether that changed
// the plan: undoing a planned command puts it back, and redoing takes it again.
func (p *planner) follow(verb game.Verb, fromPlan int) (changed bool) {
	var o origin
	switch verb {
	case game.Undo:
		if o = shift(&p.done, &p.undone); o.position > 0 {
			p.commands = slices.Insert(p.commands, min(o.position-1, len(p.commands)), *o.command)
		}
	case game.Redo:
		if o = shift(&p.undone, &p.done); o.position > 0 {
			p.remove(slices.Index(p.lines(), o.command.String()))
		}
	default:
		if fromPlan > 0 {
			o = origin{fromPlan, new(p.commands[fromPlan-1])}
			p.remove(fromPlan - 1)
		}
		p.done, p.undone = append(p.done, o), nil
	}
	return o.position > 0
}

func shift(from, to *[]origin) origin {
	last := len(*from) - 1
	o := (*from)[last]
	*from, *to = (*from)[:last], append(*to, o)
	return o
}

func (p *planner) remove(i int) {
	if i >= 0 {
		p.commands = slices.Delete(p.commands, i, i+1)
	}
}

// lines is never nil, so that an emptied plan is saved as such.
func (p *planner) lines() []string {
	lines := []string{}
	for _, c := range p.commands {
		lines = append(lines, c.String())
	}
	return lines
}

func (p *planner) restore(lines []string) error {
	p.commands = nil
	for _, line := range lines {
		c, err := game.Parse("PLAN " + line)
		if err != nil || len(c.With) != 1 {
			return fmt.Errorf("%q is not a planned command", line)
		}
		p.commands = append(p.commands, c.With[0])
	}
	return nil
}

// Plan returns the planned commands, tried on the game as it stands.
func (t *Table) Plan() plan.Preview {
	if t.planner.preview == nil {
		t.planner.preview = new(plan.Try(t.stack, t.planner.commands))
	}
	return *t.planner.preview
}

func (t *Table) changePlan(c game.Command) (r game.Response, err error) {
	commands, i := slices.Clone(t.planner.commands), c.Number-1
	switch {
	case !t.stack.Started():
		return r, game.ErrNotStarted
	case c.Planning == game.PlanList:
		return game.Response{Did: t.listPlan()}, nil
	case len(commands) == 0 && c.Planning != game.PlanAdd && c.Planning != game.PlanClear:
		return r, errors.New("nothing is planned: PLAN COMMAND adds an entry")
	case i >= len(commands):
		return r, fmt.Errorf("the plan has no entry %d: it has %d", c.Number, len(commands))
	}
	switch c.Planning {
	case game.PlanRun:
		return t.play(commands[max(i, 0)], max(c.Number, 1))
	case game.PlanRunAll:
		return t.runAll()
	case game.PlanAdd:
		commands = append(commands, c.With...)
		r, err = t.tryLast(commands)
	case game.PlanUp, game.PlanDown:
		r, err = move(commands, i, c.Planning)
	case game.PlanCancel:
		r.Did = "Cancelled from the plan: " + commands[i].String()
		commands = slices.Delete(commands, i, i+1)
	default:
		commands, r.Did = nil, "The plan is cleared"
	}
	if err != nil {
		return game.Response{}, err
	}
	t.planner.commands = commands
	t.commit(t.stack, gamefile.Record{Command: c.String(), Step: game.Step{Verb: game.Plan}, Plan: t.planner.lines()})
	return r, nil
}

// tryLast decides whether the last of the commands may join the plan.
func (t *Table) tryLast(commands []game.Command) (game.Response, error) {
	last := commands[len(commands)-1]
	readsFiles := func(c game.Command) bool { return c.Verb == game.Start || c.Verb == game.Load }
	switch {
	case readsFiles(last), slices.ContainsFunc(last.With, readsFiles):
		return game.Response{}, errors.New("a command that reads files cannot be planned: give it directly")
	case len(commands) > maxPlanned:
		return game.Response{}, fmt.Errorf("the plan is full, at %d entries: run or cancel some", maxPlanned)
	}
	e := plan.Try(t.stack, commands).Entries[len(commands)-1]
	r := game.Response{Did: fmt.Sprintf("Planned as entry %d, not played: %s", len(commands), e.Does.Did)}
	switch e.Conflict {
	case plan.Hard:
		return r, fmt.Errorf("%s cannot be planned, as it would be refused: %s", e.Command, e.Reason)
	case plan.Soft:
		r.Warnings = []string{"Note that " + e.Reason + "."}
	case plan.None:
	}
	return r, nil
}

func move(commands []game.Command, i int, way game.PlanAction) (game.Response, error) {
	j := i + 1
	if way == game.PlanUp {
		j = i - 1
	}
	if j < 0 || j >= len(commands) {
		return game.Response{}, fmt.Errorf("entry %d cannot go further %s", i+1, way)
	}
	commands[i], commands[j] = commands[j], commands[i]
	return game.Response{Did: fmt.Sprintf("%s is now entry %d", commands[j], j+1)}, nil
}

// runAll plays entries in order, until one is refused or leaves the moderator
// a make-up question to read.
func (t *Table) runAll() (all game.Response, err error) {
	var did []string
	for len(t.planner.commands) > 0 {
		first, wasMakingUp := t.planner.commands[0], t.view.MakingUp
		r, err := t.play(first, 1)
		if err != nil {
			if did == nil {
				return all, fmt.Errorf("the plan's first entry, %s, would be refused: %w", first, err)
			}
			all.Warnings = append(all.Warnings, fmt.Sprintf("The plan stops at %s: %v.", first, err))
			break
		}
		did, all.Next, all.Warnings = append(did, r.Did), cmp.Or(r.Next, all.Next), append(all.Warnings, r.Warnings...)
		if t.view.MakingUp && (!wasMakingUp || first.Verb == game.Resolve) && len(t.planner.commands) > 0 {
			all.Warnings = append(all.Warnings, "The rest of the plan waits.")
			break
		}
	}
	all.Did = strings.Join(did, "; ")
	return all, nil
}

func (t *Table) listPlan() string {
	var entries []string
	for i, e := range t.Plan().Entries {
		text := fmt.Sprintf("%d. %s", i+1, e.Command)
		if e.Conflict != plan.None {
			text += fmt.Sprintf(" (%s conflict: %s)", e.Conflict, e.Reason)
		}
		entries = append(entries, text)
	}
	return cmp.Or(strings.Join(entries, "; "), "Nothing is planned")
}
