package formats_test

import (
	"encoding/json"
	"os"
	"path/filepath"
	"slices"
	"strconv"
	"strings"
	"testing"

	"dais/formats"
	"dais/game"
	"dais/game/report"
	"dais/game/table"
)

func config() table.Config {
	owls, _ := game.ParseTeam("Owls: Ada, Ben, Cy, Di, Eve")
	foxes, _ := game.ParseTeam("Foxes: Ida, Jo, Kit, Lee, Mo")
	return table.Config{
		Factory: formats.New,
		Packet:  openPacket,
		Rules: func(format string) (game.Rules, error) {
			f, err := formats.Load(format)
			return f.Rules, err
		},
		Defaults: game.Options{Teams: []game.Team{owls, foxes}},
		Dir:      "testdata",
	}
}

// TestGames plays the games in testdata/*.games. Besides commands, a line is
//
//	== title            a new game, between the Owls (1-4) and the Foxes (5-8)
//	= path value        a path into the state, and its JSON; "score" is every score
//	~ text              part of the last response or refusal
//	! COMMAND           a command that is refused
//	10x COMMAND         a command, that many times
//	GET pos             BUZZ pos, RIGHT; so too MISS, and CYCLE for a get with its bonus
//	SHOW format         START it for Ada, Ben and Cy on show.xml
//	SET pos n           that SIGame player wins n hundreds, on a cell that is then restored
//	A, B, C             several commands
//
// Every game is then reopened from its file, which must give the same state.
func TestGames(t *testing.T) {
	files, _ := filepath.Glob("testdata/*.games")
	if len(files) == 0 {
		t.Fatal("no games found")
	}
	for _, file := range files {
		text, err := os.ReadFile(file)
		if err != nil {
			t.Fatal(err)
		}
		for _, script := range strings.Split("\n"+string(text), "\n== ")[1:] {
			title, body, _ := strings.Cut(script, "\n")
			t.Run(filepath.Base(file)+"/"+title, func(t *testing.T) { playScript(t, body) })
		}
	}
}

func playScript(t *testing.T, script string) {
	path := filepath.Join(t.TempDir(), "game.jsonl")
	tab, err := table.Open(path, config())
	if err != nil {
		t.Fatal(err)
	}
	p := player{t: t, table: tab}
	for line := range strings.Lines(script) {
		p.step(strings.TrimSpace(line))
	}
	if err := tab.Close(); err != nil {
		t.Fatal(err)
	}
	reopened, err := table.Read(path, config())
	if err != nil {
		t.Fatal(err)
	}
	if got, want := stateJSON(reopened), stateJSON(tab); got != want {
		t.Errorf("reopened as\n%s\nwant\n%s", got, want)
	}
}

type player struct {
	t     *testing.T
	table *table.Table
	said  string
}

func (p *player) step(line string) {
	sign, rest, _ := strings.Cut(line, " ")
	switch sign {
	case "", "#":
	case "=":
		path, want, _ := strings.Cut(rest, " ")
		if got := p.lookUp(path); got != want {
			p.t.Fatalf("%s is %s, want %s, after %q", path, got, want, p.said)
		}
	case "~":
		if !strings.Contains(p.said, rest) {
			p.t.Fatalf("%q lacks %q", p.said, rest)
		}
	case "!":
		r, err := p.table.Run(rest)
		if err == nil {
			p.t.Fatalf("%s was accepted: %s", rest, r)
		}
		p.said = err.Error()
	default:
		p.play(line)
	}
}

func (p *player) play(line string) {
	commands := []string{line}
	if !strings.Contains(line, `"`) {
		commands = strings.Split(line, ", ")
	}
	for _, command := range commands {
		times := 1
		if count, rest, ok := strings.Cut(command, "x "); ok {
			if n, err := strconv.Atoi(count); err == nil {
				times, command = n, rest
			}
		}
		for _, command := range slices.Repeat(expand(command), times) {
			r, err := p.table.Run(command)
			if err != nil {
				p.t.Fatalf("%s: %v, after %q", command, err, p.said)
			}
			p.said = r.String()
		}
	}
}

func expand(command string) []string {
	word, pos, _ := strings.Cut(command, " ")
	switch name, hundreds, _ := strings.Cut(pos, " "); word {
	case "SHOW":
		return []string{"START packet=show.xml players=Ada,Ben,Cy format=" + pos}
	case "SET":
		return []string{"PICK 1 1", "BUZZ " + name, "JUDGE " + name + " right " + hundreds, "RESTORE 1 1"}
	}
	if rulings := (map[string][]string{"GET": {"RIGHT"}, "MISS": {"WRONG"}, "CYCLE": {"RIGHT", "RIGHT"}})[word]; rulings != nil {
		return append([]string{"BUZZ " + pos}, rulings...)
	}
	return []string{command}
}

func (p *player) lookUp(path string) string {
	if path == "score" {
		var scores []string
		for _, t := range p.table.View().Teams {
			scores = append(scores, strconv.Itoa(t.Score))
		}
		return strings.Join(scores, " ")
	}
	value := json.RawMessage(stateJSON(p.table))
	for key := range strings.SplitSeq(path, ".") {
		var list []json.RawMessage
		var object map[string]json.RawMessage
		if i, err := strconv.Atoi(key); err == nil && json.Unmarshal(value, &list) == nil && i < len(list) {
			value = list[i]
		} else if json.Unmarshal(value, &object) == nil && object[key] != nil {
			value = object[key]
		} else {
			return "missing"
		}
	}
	return string(value)
}

func stateJSON(t *table.Table) string {
	text, err := json.Marshal(report.StateOf(t))
	if err != nil {
		panic(err)
	}
	return string(text)
}
