package results

import (
	"bytes"
	"cmp"
	"errors"
	"fmt"
	"os"
	"path/filepath"
	"slices"
	"strings"

	"dais/game/results/internal/check"
	"dais/game/results/internal/files"
	"dais/game/results/internal/match"
	"dais/game/results/internal/qbj"
	"dais/game/results/internal/scoresheet"
	"dais/game/results/internal/sqbs"
	"dais/game/table"
	"dais/packets"
)

// Kind is a type of export, and its files' extension.
type Kind string

// The kinds. CSV and HTML hold a game of any format.
const (
	QBJ  Kind = "qbj"
	SQBS Kind = "sqbs"
	CSV  Kind = "csv"
	HTML Kind = "html"
)

// Export is some games on their way to one file.
type Export struct {
	As    Kind
	Games []*table.Table
	// Tournament names a file of several games. It makes even one game's QBJ a tournament.
	Tournament string
	// Roster, if there is one, is what names and rounds are checked against.
	Roster Roster
}

// Render returns the file's contents, and a line for each thing that the
// director should know of it. Of two copies of a game, it takes the later.
func (e Export) Render() (data []byte, notes []string, err error) {
	var out bytes.Buffer
	switch games := latest(e.Games); {
	case len(games) == 0:
		err = errors.New("there is no game to export: name a game file")
	case e.As == CSV:
		err = scoresheet.WriteCSV(&out, games)
	case e.As == HTML:
		err = scoresheet.WriteHTML(&out, games)
	case e.As == QBJ || e.As == SQBS:
		notes, err = e.forStatsPrograms(&out)
	default:
		err = fmt.Errorf("%q is not a kind of export: choose qbj, sqbs, csv or html", e.As)
	}
	if err != nil {
		return nil, nil, err
	}
	return out.Bytes(), notes, nil
}

// Save replaces the file at path atomically, and returns its path and Render's
// notes. If path is a folder, the file goes into it under its conventional name.
func (e Export) Save(path string) (saved string, notes []string, err error) {
	data, notes, err := e.Render()
	if err != nil {
		return "", nil, err
	}
	if info, err := os.Stat(path); err == nil && info.IsDir() || strings.HasSuffix(filepath.ToSlash(path), "/") {
		name := files.Name(e.title())
		if e.isOneGame() {
			name = baseName(e.Games[0])
		}
		// If the folder cannot be made, writing in it says why.
		_ = os.MkdirAll(path, 0o777)
		path = filepath.Join(path, name+"."+string(e.As))
	}
	return path, notes, files.Replace(path, data)
}

func (e Export) title() string { return cmp.Or(packets.Clean(e.Tournament), "Tournament") }

func (e Export) isOneGame() bool { return len(e.Games) == 1 && e.Tournament == "" }

func (e Export) forStatsPrograms(out *bytes.Buffer) (notes []string, err error) {
	var matches []match.Match
	for _, t := range e.Games {
		m, err := match.Of(t)
		if err != nil {
			return nil, files.Named(cmp.Or(t.Path(), "the game"), err)
		}
		matches = append(matches, m)
	}
	matches, notes = match.Latest(matches)
	for _, m := range matches {
		report := check.Match(m, e.Roster.field())
		notes = slices.Concat(notes, lines("Error in "+m.Title()+": ", report.Errors), lines("Check "+m.Title()+": ", report.Warnings))
	}
	if e.As == QBJ && e.isOneGame() {
		return notes, qbj.WriteMatch(out, matches[0])
	}
	whole, assumed := match.Gather(e.title(), matches)
	notes = slices.Concat(notes, lines("", check.Rounds(matches)), assumed)
	if e.As == QBJ {
		return notes, qbj.WriteTournament(out, whole)
	}
	return notes, sqbs.Write(out, whole)
}

func lines(prefix string, problems []Problem) (texts []string) {
	for _, p := range problems {
		texts = append(texts, prefix+p.String())
	}
	return texts
}

// latest keeps the copy of each game that has the highest revision.
func latest(games []*table.Table) (kept []*table.Table) {
	place := map[string]int{}
	for _, t := range games {
		stamp := StampOf(t)
		if i, seen := place[stamp.ID]; !seen || stamp.ID == "" {
			place[stamp.ID], kept = len(kept), append(kept, t)
		} else if stamp.Revision > StampOf(kept[i]).Revision {
			kept[i] = t
		}
	}
	return kept
}
