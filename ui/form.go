package ui

import (
	"cmp"
	"fmt"
	"path/filepath"
	"slices"
	"strconv"
	"strings"

	tea "github.com/charmbracelet/bubbletea"

	"dais/formats"
	"dais/game"
	"dais/packets"
	"dais/ui/internal/widget"
	"dais/ui/internal/wiring"
)

// form is the set-up screen, for a new match or to correct the open one.
type form struct {
	widget.Host
	app     *app
	heading string
	request request
	submit  func(request) error

	// rules is the chosen format, as loaded.
	rules formats.Format
	// busy names the packet that is being read.
	busy    string
	trouble string
	// queried are names that looked like several, and have been asked about.
	queried []string

	round, tossups *widget.Input
	teams          [2]struct{ name, players *widget.Input }
	fields         []field
	focus          int
	// fresh says that the focused text has not been edited, so typing replaces it.
	fresh bool
	// rowFields is the index of the field on each row as last drawn, or -1.
	rowFields []int
}

// field is a row of the form: text to type, or a choice that enter opens.
type field struct {
	label string
	// hint shows in an empty input.
	hint  string
	input *widget.Input
	value func() string
	open  func()
	// gap leaves a blank row above, where there is room.
	gap bool
}

func (a *app) newMatchForm(p request) *form {
	if p.Format = cmp.Or(p.Format, a.prefs.Format, formats.Default); p.box.IsZero() {
		p.box = a.prefs.Box
	}
	f := newForm(a, "Set up a match", "Start the match", p, a.start)
	f.usePacket(p.Packet)
	f.useFormat(p.Format)
	return f
}

func newForm(a *app, heading, action string, p request, submit func(request) error) *form {
	f := &form{app: a, heading: heading, request: p, submit: submit, round: widget.NewInput(""), tossups: widget.NewInput(p.Span.Tossups())}
	if p.Round > 0 {
		f.round.Set(strconv.Itoa(p.Round))
	}
	f.fields = []field{
		{label: "Format", value: f.formatText, open: f.pickFormat},
		{label: "Packet", value: f.packetText, open: f.pickPacket},
		{label: "Round", input: f.round, hint: "optional"},
	}
	for i := range f.teams {
		t := &f.teams[i]
		t.name, t.players = widget.NewInput(""), widget.NewInput("")
		if i < len(p.Teams) {
			t.name.Set(p.Teams[i].Name)
			f.queried = append(f.queried, p.Teams[i].Players[0].Name)
			t.players.Set(strings.TrimPrefix(p.Teams[i].String(), p.Teams[i].Name+": "))
		}
		f.fields = append(f.fields,
			field{label: fmt.Sprintf("Team %c", 'A'+i), input: t.name, hint: "its name", gap: true},
			field{label: "Players", input: t.players, hint: "in seat order, with commas; then any on the bench"})
	}
	f.fields = append(f.fields,
		field{label: "Buzzer box", value: f.boxText, open: f.pickPort, gap: true},
		field{label: "Tossups", input: f.tossups, hint: "all; or a range, such as 11-20 for a tiebreaker"},
		field{label: "Bell", value: f.bellText, open: func() { a.prefs.Bell = !a.prefs.Bell }},
		field{value: func() string { return "[ " + action + " ]" }, open: f.finish, gap: true})
	return f
}

func (f *form) key(k tea.KeyMsg) {
	if f.Panel != nil {
		f.Key(k)
		return
	}
	field := f.fields[f.focus]
	switch {
	case k.Type == tea.KeyEsc && f.app.match != nil:
		f.app.screen = f.app.match
	case k.Type == tea.KeyCtrlS:
		f.finish()
	case k.Type == tea.KeyUp, k.Type == tea.KeyShiftTab:
		f.moveTo(f.focus + len(f.fields) - 1)
	case k.Type == tea.KeyDown, k.Type == tea.KeyTab, k.Type == tea.KeyEnter && field.input != nil:
		f.moveTo(f.focus + 1)
	case k.Type == tea.KeyCtrlD && f.request.opened != nil:
		f.Panel = doubtsPage(f.request.opened)
	case field.input != nil:
		if f.fresh && k.Type == tea.KeyRunes {
			field.input.Set("")
		}
		f.fresh, f.trouble = false, ""
		field.input.Key(k)
	case k.Paste && field.label == "Packet":
		f.usePacket(widget.TypedPath(string(k.Runes), "."))
	case k.Type == tea.KeyEnter, k.Type == tea.KeySpace, k.Type == tea.KeyRight:
		field.open()
	}
}

func (f *form) moveTo(i int) { f.focus, f.fresh = i%len(f.fields), true }

func (f *form) click(_, y int) {
	switch row := y - formTop; {
	case row < 0:
	case f.Panel != nil:
		f.Click(row)
	case row < len(f.rowFields) && f.rowFields[row] >= 0:
		if f.moveTo(f.rowFields[row]); f.fields[f.focus].open != nil {
			f.fields[f.focus].open()
		}
	}
}

func (f *form) useFormat(name string) bool {
	loaded, err := formats.Load(name)
	if err != nil {
		f.trouble = err.Error()
		return false
	}
	f.request.Format, f.rules, f.trouble = name, loaded, ""
	return true
}

// usePacket reads a packet in the background, since a first PDF takes seconds.
func (f *form) usePacket(path string) {
	f.request.Packet, f.request.opened, f.busy = path, nil, ""
	if f.trouble = ""; path == "" {
		return
	}
	f.busy = f.app.readPacket(path, func(p *packets.Packet, err error) {
		if f.request.Packet != path {
			return
		}
		if f.busy, f.request.opened = "", p; err != nil {
			f.trouble = err.Error()
		}
	})
}

// readPacket opens a packet in the background, and returns what to show meanwhile.
func (a *app) readPacket(path string, then func(*packets.Packet, error)) string {
	a.later(func() tea.Msg {
		p, err := openPacket(path)
		return doneMsg(func() { then(p, err) })
	})
	return wiring.Progress(path)
}

func (f *form) packetText() string {
	switch p := f.request; {
	case p.Packet != "":
		return packets.Clean(filepath.Base(p.Packet))
	case p.opened != nil:
		return p.opened.Name
	}
	return "None: read from paper"
}

func (f *form) formatText() string {
	if f.rules.Rules.Name == "" {
		return packets.Clean(f.request.Format)
	}
	return f.rules.Rules.Title
}

func (f *form) bellText() string {
	if f.app.prefs.Bell {
		return "On a buzz, and when time runs out"
	}
	return "Off"
}

// finish hands in the form, or goes to the field that stops it.
func (f *form) finish() {
	p := f.request
	refuse := func(input *widget.Input, why string) {
		for i, field := range f.fields {
			if field.input == input {
				f.moveTo(i)
			}
		}
		f.trouble = why
	}
	round, err := strconv.Atoi(cmp.Or(strings.TrimSpace(f.round.Value()), "0"))
	if p.Round, p.Teams = round, nil; err != nil || round < 0 {
		refuse(f.round, "The round is a number, such as 3, or empty.")
		return
	}
	if text := strings.TrimSpace(f.tossups.Value()); text == "" {
		p.Span.First, p.Span.Last = 0, 0
	} else if err := p.Span.ParseTossups(text); err != nil {
		refuse(f.tossups, err.Error())
		return
	}
	for i, t := range f.teams {
		team := game.Team{Name: cmp.Or(packets.Clean(t.name.Value()), fmt.Sprintf("Team %c", 'A'+i)), Players: game.ParsePlayers(t.players.Value())}
		if p.Teams = append(p.Teams, team); team.Players == nil {
			refuse(t.players, team.Name+" has no players yet: type their names, with commas between.")
			return
		}
		if name := team.Players[0].Name; len(team.Players) == 1 && len(strings.Fields(name)) > 2 && !slices.Contains(f.queried, name) {
			f.queried = append(f.queried, name)
			refuse(t.players, fmt.Sprintf("Is %q one player? Put commas between names, or press ctrl+s again.", name))
			f.fresh = false
			return
		}
	}
	if f.busy != "" {
		return
	}
	if err := f.submit(p); err != nil {
		f.trouble = err.Error()
	}
}
