package keymap

import (
	"strings"
	"testing"
)

func TestKeysCanBeSwappedAndShared(t *testing.T) {
	m, err := parse("Right = “W j”\r\nwrong = \"r\" # swapped\n")
	if err != nil {
		t.Fatal(err)
	}
	if got := []string{m.Usual("w"), m.Usual("j"), m.Usual("r"), m.Usual("n"), m.Name("r")}; strings.Join(got, " ") != "r r w n w" {
		t.Errorf("got %q", got)
	}
	if again, err := parse(strings.Join(m.Lines(), "\n")); err != nil || again.Usual("j") != "r" {
		t.Errorf("the printed file reads back as %v, %v", again, err)
	}
}

func TestAFaultIsNamed(t *testing.T) {
	for text, want := range map[string]string{
		`right = "w"`:          "right and wrong are both on w",
		`rihgt = "j"`:          `"rihgt" is not an action`,
		`right = "1"`:          `right cannot be "1"`,
		`right = "ctrl+c"`:     "cannot be",
		`right = ""`:           "cannot be",
		"# keys\nright = j":    "line 2",
		"\n\nright = [\"j\"]":  "line 3",
		`right = "\u001b[31m"`: "cannot be",
	} {
		if _, err := parse(text); err == nil || !strings.Contains(err.Error(), want) {
			t.Errorf("%q gives %v, want %q", text, err, want)
		}
	}
}
