package ui

import (
	"cmp"
	"errors"
	"fmt"
	"os"
	"path/filepath"
	"slices"

	"dais/formats"
	"dais/game"
	"dais/game/report"
	"dais/game/table"
	"dais/packets"
	"dais/ui/internal/prefs"
	"dais/ui/internal/wiring"
)

// demoPacket stands for the built-in packet where a path would.
const demoPacket = "(built-in)"

// request is what the flags or the set-up form ask for.
type request struct {
	game.Options
	path string
	box  prefs.Box
	// opened is the packet, if the form has read it already.
	opened *packets.Packet
}

func (a *app) open(o Options) error {
	if err := errors.Join(a.roster.open(o.Roster), a.audience.open(o.Scoreboard), a.joinHQ(o)); err != nil {
		return err
	}
	p := request{Options: o.Game, path: o.Path, box: prefs.Box{Port: o.Serial, Baud: o.Baud, Profile: o.Box}}
	a.prefs.Bell = a.prefs.Bell || o.Bell
	switch {
	case o.Entry == Demo:
		p.Options = demoOptions()
		err := a.start(p)
		if err == nil {
			a.match.guide.offered = true
		}
		return err
	case o.Entry == Resume && o.Path == "":
		games, damaged := a.unfinished(1)
		if damaged != nil {
			return damaged
		}
		if games == nil {
			return errors.New("there is no unfinished game: name a game file, or run `dais` to set up a match")
		}
		return a.resume(games[0].Path(), p.box)
	case o.Entry == Resume, o.Path != "" && holdsAGame(o.Path):
		return a.resume(o.Path, p.box)
	case hasEnoughTeams(p.Options):
		return a.start(p)
	case a.hq.client != nil && p.Packet == "" && len(p.Teams) == 0:
		a.openLobby(p)
		return nil
	}
	f := a.newMatchForm(p)
	f.trouble = cmp.Or(f.trouble, a.prefs.Trouble)
	if a.screen = f; o.Entry == Welcome {
		a.offerResume(f, p.box)
	}
	return nil
}

// hasEnoughTeams reports whether the flags leave the form nothing to ask. With
// several teams it says so anyway, since starting explains a wrong number best.
func hasEnoughTeams(o game.Options) bool {
	if len(o.Teams) != 1 {
		return len(o.Teams) > 1
	}
	f, err := formats.Load(o.Format)
	return err == nil && formats.EntrantsOf(f.Rules).Least == 1
}

func holdsAGame(path string) bool {
	info, err := os.Stat(path)
	return err == nil && info.Size() > 0
}

func demoOptions() game.Options {
	return game.Options{Format: "acf-powers", Packet: demoPacket, Teams: []game.Team{
		{Name: "Owls", Players: game.ParsePlayers("Ada, Ben, Cy, Di, Eve")},
		{Name: "Foxes", Players: game.ParsePlayers("Ida, Jo, Kit, Lee, Mo")},
	}}
}

func openPacket(path string) (*packets.Packet, error) {
	if path == demoPacket {
		return packets.Demo(), nil
	}
	return packets.Open(path)
}

// tableConfig opens each packet once, taking the one in hand from p.
func (a *app) tableConfig(p *request) table.Config {
	config := wiring.Table()
	config.Now = a.now
	config.Packet = func(path string) (*packets.Packet, error) {
		if opened := p.opened; opened != nil && path == p.Packet {
			p.opened = nil
			return opened, nil
		}
		return openPacket(path)
	}
	return config
}

// start begins a new game. If it cannot, the one that was open stays so.
func (a *app) start(p request) error {
	if p.path == "" {
		p.path = prefs.NewGamePath(prefs.GamesDir(), a.now(), p.Teams)
	}
	if err := a.connect(p.box); err != nil {
		return err
	}
	t, err := table.Open(p.path, a.tableConfig(&p))
	if err != nil {
		return err
	}
	r, err := t.Do(game.Command{Verb: game.Start, Options: p.Options})
	if err != nil {
		return errors.Join(err, t.Close())
	}
	if p.Packet != demoPacket {
		a.rememberSettings(p)
	}
	a.show(t, p)
	a.match.respond(r)
	a.audience.follow(a.match)
	return nil
}

func (a *app) rememberSettings(p request) {
	if a.prefs.Format, a.prefs.Box = prefs.Portable(p.Format), a.box.settings; p.Packet != "" {
		a.prefs.PacketDir = filepath.Dir(prefs.Absolute(p.Packet))
	}
}

// resume reopens a game, with the box that it had unless another is named.
func (a *app) resume(path string, box prefs.Box) error {
	if !holdsAGame(path) {
		_, err := table.Read(path, wiring.Table())
		return err
	}
	t, err := table.Open(path, a.tableConfig(&request{}))
	if err != nil {
		return err
	}
	if !t.Game().Started() {
		return errors.Join(fmt.Errorf("%s: the game was cut short before it started: set it up again", path), t.Close())
	}
	notices, last := t.Notices(), a.prefs.Recall(path)
	if box.IsZero() {
		if err := a.connect(last.Box); err != nil {
			notices = append(slices.Clip(notices), "No box: "+err.Error())
		}
	} else if err := a.connect(box); err != nil {
		return errors.Join(err, t.Close())
	}
	if a.roster.path == "" {
		// A roster that has since been moved only leaves the names unchecked.
		_ = a.roster.open(last.Roster)
	}
	a.show(t, request{Options: game.Options{Format: last.Format, Packet: last.Packet}})
	a.match.findExport(last.Export)
	a.remember()
	history := t.Game().History()
	a.match.respond(game.Response{Did: "Resumed after: " + history[len(history)-1].Did, Warnings: notices})
	a.audience.follow(a.match)
	return nil
}

func (a *app) show(t *table.Table, p request) {
	lost := a.closeMatch()
	a.match = newMatch(a, t, p.Options)
	if a.screen = a.match; lost != nil {
		a.match.tell(lost.Error())
	}
	a.remember()
}

// remember notes the open game and its box, for the next start.
func (a *app) remember() {
	from := a.match.from
	a.prefs.Remember(prefs.Game{
		Path: a.match.table.Path(), Box: a.box.settings, Format: prefs.Portable(from.Format), Packet: prefs.Portable(from.Packet),
		Roster: prefs.Absolute(a.roster.path), Export: a.match.handIn.path,
	})
	// Settings are a convenience, and a failure to keep them must not trouble a match.
	_ = a.prefs.Save()
}

// closeMatch releases the open game. One that could not be saved where it
// belongs is put wherever it can be.
func (a *app) closeMatch() error {
	if a.match == nil {
		return nil
	}
	t := a.match.table
	a.match = nil
	t.Tick()
	for _, dir := range []string{prefs.GamesDir(), ".", os.TempDir()} {
		if t.SaveError() != nil && t.SaveAs(prefs.NewGamePath(dir, a.now(), t.Game().Setup().Teams)) == nil {
			a.prefs.Remember(prefs.Game{Path: t.Path(), Box: a.box.settings})
			_ = a.prefs.Save()
		}
	}
	if err := t.Close(); err != nil {
		return fmt.Errorf("the game (%s) is not fully saved: %w", report.Score(t.View()), err)
	}
	a.saved = prefs.Absolute(t.Path())
	return nil
}

func (a *app) close() error {
	a.box.close()
	a.audience.close()
	a.viewer.Close()
	defer a.leaveHQ()
	return a.closeMatch()
}
