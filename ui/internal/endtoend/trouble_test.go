//go:build unix

package endtoend

import (
	"os"
	"os/exec"
	"path/filepath"
	"strings"
	"syscall"
	"testing"

	"github.com/creack/pty"
)

func play(game string) *exec.Cmd {
	return exec.Command(dais, "play", "--team", "Owls: Ada", "--team", "Foxes: Ida", "--game", game)
}

// The game's folder is a file, so no save there can work, even for root.
func TestAClosedWindowRescuesAGameThatCouldNotBeSaved(t *testing.T) {
	home := t.TempDir()
	if err := os.WriteFile(filepath.Join(home, "folder"), nil, 0o600); err != nil {
		t.Fatal(err)
	}
	term := launch(t, home, 80, 24, play(filepath.Join(home, "folder", "game.jsonl")))
	term.sees("NOT SAVED")
	term.press("1rrr")
	term.sees("Owls 30")
	if err := term.cmd.Process.Signal(syscall.SIGHUP); err != nil {
		t.Fatal(err)
	}
	term.sees("The game is saved in")
	launch(t, home, 80, 24, exec.Command(dais)).sees("Resume Owls 30, Foxes 0")
}

func TestASecondCopyIsSentToTheFirst(t *testing.T) {
	home := t.TempDir()
	game := filepath.Join(home, "game.jsonl")
	first := launch(t, home, 80, 24, play(game))
	first.press("1r")
	first.sees("Owls 10")
	launch(t, home, 200, 24, play(game)).sees("another Dais has this game open")
	first.press("r")
	first.sees("Owls 20")
}

func TestPlayGoesOnInATerminalShrunkToNothing(t *testing.T) {
	term := launch(t, t.TempDir(), 80, 24, exec.Command(dais, "demo"))
	term.sees("? help")
	for _, size := range []pty.Winsize{{Cols: 1, Rows: 1}, {}, {Cols: 80, Rows: 24}} {
		if err := pty.Setsize(term.pty, &size); err != nil {
			t.Fatal(err)
		}
		term.press("1rrrr")
	}
	term.sees("Owls 120")
}

func TestTheShellCanCompleteCommandsAndFlags(t *testing.T) {
	for line, want := range map[string]string{
		"__complete ex": "export", "__complete play --format ": "history-bowl", "__complete formats ": "sigame",
		"__complete demo --box ": "firmata", "__complete export --as ": "sqbs", "completion bash": "__start_dais",
	} {
		out, err := exec.Command(dais, strings.Split(line, " ")...).Output()
		if err != nil || !strings.Contains(string(out), want) {
			t.Errorf("%q gives %v and %.200s, want %s", line, err, out, want)
		}
	}
}
