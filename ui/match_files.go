package ui

import (
	"cmp"
	"errors"
	"os"
	"path/filepath"
	"slices"

	"dais/game"
	"dais/packets"
	"dais/ui/internal/nextpacket"
	"dais/ui/internal/prefs"
	"dais/ui/internal/widget"
)

func (m *match) pickPacket() {
	m.Panel = packetPicker("Load questions", m.load).At(cmp.Or(m.from.Packet, m.app.prefs.PacketDir))
}

func (m *match) load(path string) {
	m.tell(m.app.readPacket(path, func(p *packets.Packet, err error) {
		switch {
		case m.app.match != m:
		case err != nil:
			m.refuse(err)
		case m.do(game.Command{Verb: game.Load, Path: path, Packet: p}):
			m.from.Packet = cmp.Or(m.from.Packet, path)
		}
	}))
}

func (m *match) saveAs() {
	m.Panel = &widget.Prompt{
		Heading: "Save as", Intro: "Type a new file's name, or a folder's. The whole game is written there, and saved there from now on.",
		Input: widget.NewInput(""),
		Done: func(typed string) {
			path := widget.TypedPath(typed, ".")
			if info, err := os.Stat(path); err == nil && info.IsDir() {
				path = filepath.Join(path, filepath.Base(m.table.Path()))
			}
			if err := m.table.SaveAs(path); err != nil {
				m.refuse(err)
				return
			}
			m.app.remember()
			m.tell("Saved in " + prefs.Absolute(path))
		},
	}
}

// nextMatch opens the form with this match's settings and the next round's packet.
func (m *match) nextMatch() {
	if m.hasHQ() {
		m.nextFromHQ()
		return
	}
	setup := m.shown.Setup()
	p := request{box: m.app.box.settings, Options: game.Options{
		Format: cmp.Or(m.from.Format, setup.Rules.Name), Packet: nextpacket.After(m.from.Packet), Extras: m.from.Extras, Teams: setup.Teams,
	}}
	if setup.Round > 0 {
		p.Round = setup.Round + 1
	}
	f := m.app.newMatchForm(p)
	f.heading, m.app.screen = "Next match", f
	if m.v.Provisional {
		f.trouble = "The last match is not final. `dais resume` reopens it when its protest is decided."
	}
	if p.Packet == "" && setup.Packet != nil {
		if f.moveTo(1); m.from.Packet != demoPacket {
			f.trouble = "No file is named like the packet after " + setup.Packet.Name + ": choose it under Packet."
		}
		return
	}
	f.moveTo(slices.IndexFunc(f.fields, func(d field) bool { return d.gap }))
}

// amendStart corrects the set-up to that of a START, and reports whether it was accepted.
func (m *match) amendStart(start game.Command) bool {
	start.Verb = game.Start
	return m.do(game.Command{Verb: game.Amend, Target: "1", With: []game.Command{start}})
}

// editSetup opens the form on this game, to amend its START.
func (m *match) editSetup() {
	setup := m.shown.Setup()
	was := request{box: m.app.box.settings, opened: setup.Packet, Options: game.Options{Format: m.from.Format, Round: setup.Round, Span: setup.Span, Teams: setup.Teams}}
	f := newForm(m.app, "Correct the set-up", "Apply to this game", was, func(p request) error {
		if err := m.app.connect(p.box); err != nil {
			return err
		}
		if p.Format == was.Format {
			p.Format = ""
		}
		// A key that START leaves out keeps its old value, so the whole packet is named.
		if p.Span.First == 0 && was.Span.First != 0 {
			p.Span.First = 1
		}
		if !m.amendStart(game.Command{Options: p.Options}) {
			if p.BySeat {
				return errors.New("a seat or a substitute that has played now has no name: add one to the shorter team's players. " + m.note.text)
			}
			return errors.New(m.note.text)
		}
		m.from, m.app.screen = p.Or(m.from), m
		m.app.remember()
		return nil
	})
	f.rules.Rules, f.played, m.app.screen = setup.Rules, len(m.shown.History()) > 1, f
	f.layOut()
}
