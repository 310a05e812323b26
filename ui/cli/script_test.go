package cli

import (
	"errors"
	"io"
	"slices"
	"strings"
	"testing"
	"testing/iotest"

	"golang.org/x/text/encoding/charmap"
	"golang.org/x/text/encoding/unicode"
)

// Blank lines matter, since a refusal is reported by its line's number.
func TestAScriptHasTheSameLinesHoweverItWasSaved(t *testing.T) {
	want := []string{"# Round 1", "", "BUZZ Zoë", "RIGHT"}
	clean := strings.Join(want, "\n")
	// All of these can encode this text.
	little, _ := unicode.UTF16(unicode.LittleEndian, unicode.UseBOM).NewEncoder().String(clean)
	big, _ := unicode.UTF16(unicode.BigEndian, unicode.IgnoreBOM).NewEncoder().String(clean)
	windows, _ := charmap.Windows1252.NewEncoder().String(clean)
	for name, text := range map[string]string{
		"clean": clean + "\n", "no last newline": clean, "byte order mark": "\ufeff" + clean,
		"UTF-16": little, "unmarked UTF-16": big, "Windows-1252": windows,
		"CRLF":       strings.Join(want, "\r\n"),
		"CR":         strings.Join(want, "\r"),
		"CRLF twice": strings.Join(want, "\r\r\n"),
	} {
		var got []string
		for line, err := range streamLines(strings.NewReader(text)) {
			if err != nil {
				t.Fatal(err)
			}
			got = append(got, line)
		}
		if !slices.Equal(got, want) {
			t.Errorf("%s: got %q, want %q", name, got, want)
		}
	}
}

func TestLinesBeforeAFailureArePlayed(t *testing.T) {
	for want, rest := range map[string]io.Reader{
		"over 4 MB": strings.NewReader(strings.Repeat("x", maxLine+1)),
		"unplugged": iotest.ErrReader(errors.New("unplugged")),
	} {
		var got []string
		for line, err := range streamLines(io.MultiReader(strings.NewReader("NEG\n"), rest)) {
			if err != nil {
				line = err.Error()
			}
			got = append(got, line)
		}
		if len(got) != 2 || got[0] != "NEG" || !strings.Contains(got[1], want) {
			t.Errorf("got %q, want NEG and then %q", got, want)
		}
	}
}
