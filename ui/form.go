package ui

import (
	"cmp"
	"path/filepath"
	"slices"
	"strconv"
	"strings"

	tea "github.com/charmbracelet/bubbletea"

	"dais/formats"
	"dais/packets"
	"dais/ui/internal/widget"
	"dais/ui/internal/wiring"
)

// form is the set-up screen, for a new match or to correct the open one.
type form struct {
	widget.Host
	app             *app
	heading, action string
	request         request
	submit          func(request) error

	// rules is the chosen format, as loaded.
	rules formats.Format
	// busy names the packet that is being read.
	busy    string
	trouble string
	// played says that the game being corrected has events.
	played bool

	round, tossups *widget.Input
	entry          entry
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
	f := &form{app: a, heading: heading, action: action, request: p, submit: submit, entry: newEntry(p.Teams)}
	if f.round, f.tossups = widget.NewInput(""), widget.NewInput(p.Span.Tossups()); p.Round > 0 {
		f.round.Set(strconv.Itoa(p.Round))
	}
	f.layOut()
	return f
}

// layOut makes the fields that the format needs.
func (f *form) layOut() {
	f.fields = slices.Concat([]field{
		{label: "Format", value: f.formatText, open: f.pickFormat},
		{label: "Packet", value: f.packetText, open: f.pickPacket},
		{label: "Round", input: f.round, hint: "optional"},
	}, f.entryFields(), []field{
		{label: "Buzzer box", value: f.boxText, open: f.pickPort, gap: true},
		{label: "Tossups", input: f.tossups, hint: "all; or a range, such as 11-20 for a tiebreaker"},
	}, f.sidesFields(), []field{
		{label: "Bell", value: f.bellText, open: func() { f.app.prefs.Bell = !f.app.prefs.Bell }},
		{value: func() string { return "[ " + f.action + " ]" }, open: f.finish, gap: true},
	})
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
	case k.Type == tea.KeyDown, k.Type == tea.KeyTab, k.Type == tea.KeyEnter && field.open == nil:
		f.moveTo(f.focus + 1)
	case k.Type == tea.KeyCtrlD && f.request.opened != nil:
		f.Panel = doubtsPage(f.request.opened)
	case field.input != nil && k.Type != tea.KeyEnter:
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
	f.layOut()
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
	if p.Round = round; err != nil || round < 0 {
		refuse(f.round, "The round is a number, such as 3, or empty.")
		return
	}
	if text := strings.TrimSpace(f.tossups.Value()); text == "" {
		p.Span.First, p.Span.Last = 0, 0
	} else if err := p.Span.ParseTossups(text); err != nil {
		refuse(f.tossups, err.Error())
		return
	}
	var stop *objection
	if p.Teams, stop = f.entry.read(); stop == nil {
		stop = f.stranger(p.Teams)
	}
	if stop != nil {
		refuse(stop.at, stop.why)
		f.fresh = false
		return
	}
	if f.busy != "" {
		return
	}
	if err := f.submit(p); err != nil {
		f.trouble = err.Error()
	}
}
