package buzzercmd

import (
	"bytes"
	"path/filepath"
	"strings"
	"testing"

	"github.com/spf13/cobra"

	"dais/buzzer"
)

func execute(cmd *cobra.Command, input string, args ...string) (string, error) {
	var out bytes.Buffer
	cmd.SilenceUsage = true
	cmd.SetArgs(append([]string{}, args...))
	cmd.SetIn(strings.NewReader(input))
	cmd.SetOut(&out)
	cmd.SetErr(new(bytes.Buffer))
	err := cmd.Execute()
	return out.String(), err
}

func TestListShowsPortsAndProfiles(t *testing.T) {
	for want, ports := range map[string][]string{"  COM7\n  COM1\n": {"COM7", "COM1"}, "None found": nil} {
		out, err := execute(listCommand(func() ([]string, error) { return ports, nil }), "")
		if err != nil || !strings.Contains(out, want) || !strings.Contains(out, "firmata") {
			t.Errorf("got %v:\n%s", err, out)
		}
	}
}

func TestListPrintsAProfile(t *testing.T) {
	profile, _ := buzzer.LoadProfile("hengkp")
	if out, err := execute(Command(), "", "list", "HengKP"); err != nil || out != profile.TOML() {
		t.Errorf("got %v:\n%s", err, out)
	}
}

func TestKeyboardBox(t *testing.T) {
	out, err := execute(Command(), "3333x\x1b[15~0\x1b2\x037", "test", "--box", "keyboard")
	if want := "seat 3\nseat 10\nseat 2\n"; err != nil || out != want {
		t.Errorf("got %q, %v; want %q", out, err, want)
	}
}

func TestMistakesAreExplained(t *testing.T) {
	dir := t.TempDir()
	file := filepath.Join(dir, "box.toml")
	for want, args := range map[string][]string{
		"unknown command":        {"lern"},
		"with --serial":          {"test"},
		"with -o":                {"learn", "--serial", "p"},
		"--seats 0":              {"learn", "--serial", "p", "-o", file, "--seats", "0"},
		"--baud -1":              {"test", "--serial", "p", "--baud=-1"},
		"no box profile":         {"test", "--box", "nonesuch"},
		"leave out --serial":     {"test", "--box", "keyboard", "--serial", "p"},
		"there is no port":       {"test", "--serial", filepath.Join(dir, "missing")},
		"plug the box in":        {"learn", "--serial", filepath.Join(dir, "missing"), "-o", file},
		"choose another place":   {"learn", "--serial", "p", "-o", filepath.Join(dir, "missing", "box.toml")},
		"it is not a plain file": {"learn", "--serial", "p", "-o", dir},
	} {
		if out, err := execute(Command(), "", args...); err == nil || !strings.Contains(err.Error(), want) || out != "" {
			t.Errorf("%v: printed %q and gave %v, want %s", args, out, err, want)
		}
	}
	if left, _ := filepath.Glob(filepath.Join(dir, "*")); len(left) > 0 {
		t.Errorf("failures left %v behind", left)
	}
}
