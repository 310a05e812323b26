package words

import (
	"errors"
	"slices"
	"testing"
)

func TestCut(t *testing.T) {
	for _, c := range []struct {
		line, word, rest string
		err              error
	}{
		{line: "  "},
		{line: " a \t b c ", word: "a", rest: "b c"},
		{line: "a\u00a0b", word: "a", rest: "b"},
		{line: `team="Owls: Ada" x`, word: "team=Owls: Ada", rest: "x"},
		{line: `O'Neil D'Arcy`, word: "O'Neil", rest: "D'Arcy"},
		{line: `"C:\My Packets\" x`, word: `C:\My Packets\`, rest: "x"},
		{line: `"say ""no""" x`, word: `say "no"`, rest: "x"},
		{line: `“Mary Ann” x`, word: "Mary Ann", rest: "x"},
		{line: `"a “b” c"`, word: "a “b” c"},
		{line: `"" x`, rest: "x"},
		{line: `"open x`, err: ErrOpenQuote},
		{line: `"open""`, err: ErrOpenQuote},
	} {
		if word, rest, err := Cut(c.line); word != c.word || rest != c.rest || !errors.Is(err, c.err) {
			t.Errorf("Cut(%q) = %q, %q, %v; want %q, %q, %v", c.line, word, rest, err, c.word, c.rest, c.err)
		}
	}
}

func TestCommands(t *testing.T) {
	for line, want := range map[string][]string{
		" ; ":             nil,
		"a; b;;c ;":       {"a", "b", "c"},
		`a "x;y"; b`:      {`a "x;y"`, "b"},
		`a “x;y”; b`:      {`a “x;y”`, "b"},
		`a "x"";y"; b`:    {`a "x"";y"`, "b"},
		`a "5” nail;"; b`: {`a "5” nail;"`, "b"},
	} {
		if got := Commands(line); !slices.Equal(got, want) {
			t.Errorf("Commands(%q) = %q, want %q", line, got, want)
		}
	}
}

func TestQuoteReadsBack(t *testing.T) {
	for _, want := range []string{"", "Ada", "Mary Ann", `"`, `""a`, "a;b", "“", `C:\a b\`, " 李 "} {
		if word, rest, err := Cut(Quote(want) + " next"); word != want || rest != "next" || err != nil {
			t.Errorf("%q came back as %q, %q, %v", want, word, rest, err)
		}
	}
}
