package ui

import (
	"errors"
	"maps"
	"path/filepath"

	tea "github.com/charmbracelet/bubbletea"

	"dais/buzzer"
	"dais/game"
	"dais/packets"
	"dais/ui/internal/buzzercmd"
	"dais/ui/internal/flow"
	"dais/ui/internal/prefs"
	"dais/ui/internal/theme"
)

// boxLink is the console's end of the buzzer box. It outlasts a match.
type boxLink struct {
	settings prefs.Box
	// box is nil unless there is a serial port.
	box    *buzzer.Box
	status buzzer.Status
	// typesDigits says that the box is a keyboard, and keys sorts its presses from auto-repeat.
	typesDigits bool
	keys        buzzer.Keys
}

// boxMsg is an event, with the box that it is from, in case that has been replaced.
type boxMsg struct {
	from  *buzzer.Box
	event buzzer.Event
}

// connect changes to another box, or to none.
func (a *app) connect(settings prefs.Box) error {
	settings.Profile = prefs.Portable(settings.Profile)
	if was := a.box.settings; was.Port == settings.Port && was.Baud == settings.Baud && was.Profile == settings.Profile {
		return nil
	}
	config, err := buzzercmd.Flags{Serial: settings.Port, Baud: settings.Baud, Box: settings.Profile}.Config()
	if err != nil {
		return err
	}
	if config.Port == "" && settings.Profile != "" && !config.Profile.Keyboard() {
		return errors.New("the box needs a port: add --serial PORT; `dais buzzer list` shows the ports")
	}
	a.box.close()
	a.box = boxLink{settings: settings, typesDigits: config.Profile.Keyboard()}
	if config.Port != "" {
		a.box.box, a.box.status.Port = buzzer.Open(config), config.Port
		a.later(a.box.listen())
	}
	return nil
}

// listen waits for one event. Only one waits at a time, which keeps them in order.
func (l *boxLink) listen() tea.Cmd {
	box := l.box
	return func() tea.Msg {
		if event, open := <-box.Events(); open {
			return boxMsg{box, event}
		}
		return nil
	}
}

func (l *boxLink) close() {
	if l.box != nil {
		// The port is given up either way.
		_ = l.box.Close()
	}
	*l = boxLink{}
}

func (l *boxLink) inUse() bool { return l.box != nil || l.typesDigits }

func (l *boxLink) seatOf(button int) game.Seat {
	if seat, moved := l.settings.Seats[button]; moved {
		return game.Seat(seat)
	}
	return game.Seat(button)
}

func (l *boxLink) buttonOf(seat game.Seat) int {
	for button, s := range l.settings.Seats {
		if game.Seat(s) == seat {
			return button
		}
	}
	return int(seat)
}

// assign gives a button to a seat, whose old button takes the other's place,
// so that no two buttons ever share a seat.
func (l *boxLink) assign(button int, seat game.Seat) {
	seats := map[int]int{}
	maps.Copy(seats, l.settings.Seats)
	seats[l.buttonOf(seat)], seats[button] = int(l.seatOf(button)), int(seat)
	maps.DeleteFunc(seats, func(button, seat int) bool { return button == seat })
	l.settings.Seats = seats
}

// maxButtons is the most that a box is expected to have beyond the seats in use.
const maxButtons = 16

// show tells the box who may buzz, so that it can re-arm and set its lamps.
func (l *boxLink) show(v game.View, turn int, mode boxMode) {
	if l.box == nil {
		return
	}
	state := buzzer.State{Turn: turn, Open: mode == boxChecking || mode == boxOn && v.Allows(game.Buzz)}
	if mode != boxChecking {
		if v.Floor != 0 {
			state.Floor = l.buttonOf(v.Floor)
		}
		for button := 1; button <= max(maxButtons, len(v.Seats)); button++ {
			if !canBuzz(v.Seat(l.seatOf(button))) {
				state.Barred = append(state.Barred, button)
			}
		}
	}
	l.box.Show(state)
}

func (l *boxLink) statusText() string {
	port := flow.Trim(packets.Clean(filepath.Base(l.status.Port)), 12)
	switch {
	case l.typesDigits:
		return theme.Muted.Write("● keyboard box")
	case l.box == nil:
		return ""
	case l.status.Connected:
		return theme.Muted.Write("● " + port)
	case l.status.Err == nil:
		return theme.Muted.Write("○ " + port)
	}
	return theme.Alarm.Write("✗ NO BOX")
}
