package buzzer

import (
	"os"
	"path/filepath"
	"slices"
	"testing"

	"dais/buzzer/internal/emulate"
)

func writeProfile(t *testing.T, text string) string {
	t.Helper()
	path := filepath.Join(t.TempDir(), "box.toml")
	if err := os.WriteFile(path, []byte(text), 0o600); err != nil {
		t.Fatal(err)
	}
	return path
}

func TestEverySerialProfileHasAnEmulation(t *testing.T) {
	var names []string
	for _, p := range Profiles() {
		if p.Description() == "" {
			t.Errorf("%s has no description", p.Name())
		}
		if !p.Keyboard() {
			names = append(names, p.Name())
		}
	}
	if slices.Sort(names); !slices.Equal(names, emulate.Names()) {
		t.Errorf("profiles %v, emulations %v", names, emulate.Names())
	}
}

func TestZeroProfileIsTheDefault(t *testing.T) {
	if got, want := (Profile{}).TOML(), Profiles()[0].TOML(); got != want || (Profile{}).Name() != "default" {
		t.Errorf("the zero profile is\n%s", got)
	}
}

func TestPrintedProfileLoadsAgain(t *testing.T) {
	for _, p := range Profiles() {
		path := writeProfile(t, p.TOML())
		again, err := LoadProfile(path)
		if err != nil || again.Name() != path || again.Description() != p.Description() || again.Keyboard() != p.Keyboard() {
			t.Errorf("%s came back as %q, %v", p.Name(), again.Description(), err)
		}
	}
}
