package table_test

import (
	"errors"
	"os"
	"path/filepath"
	"runtime"
	"strings"
	"testing"

	"dais/game/table"
)

func TestOneWriterAndAnyReaders(t *testing.T) {
	r := newRoom(t, start, "BUZZ 1")
	if _, err := table.Open(r.Path(), config()); !errors.Is(err, table.ErrInUse) {
		t.Errorf("a second writer got %v", err)
	}
	reader, err := table.Read(r.Path(), config())
	must(t, err)
	if state(t, reader) != state(t, r.Table) {
		t.Error("a reader sees another game")
	}
	must(t, r.Close())
	next := open(t, r.Path())
	next.play("RIGHT")
	next.wantSaved()
}

func TestTwoNewGamesNeverShareAFile(t *testing.T) {
	first := newRoom(t)
	second := open(t, first.Path())
	first.play(start)
	second.play(start, "BUZZ 1")
	wantError(t, second.SaveError(), "another Dais has this game open")
	must(t, first.Close())
	second.Tick()
	wantError(t, second.SaveError(), "another file has taken its name")
	first.wantSaved()
}

func needUnixFiles(t *testing.T) {
	if runtime.GOOS == "windows" {
		t.Skip("Windows has no modes, and does not let an open file be deleted")
	}
}

func TestOnlyTheOwnerCanRead(t *testing.T) {
	needUnixFiles(t)
	touched := fileOf(t, "")
	must(t, os.Chmod(touched, 0o644))
	for _, r := range []*room{newRoom(t), open(t, touched)} {
		r.play(start)
		info, err := os.Stat(r.Path())
		if must(t, err); info.Mode().Perm() != 0o600 {
			t.Errorf("%s has mode %s", r.Path(), info.Mode())
		}
	}
}

func TestALostFileIsWrittenAgain(t *testing.T) {
	needUnixFiles(t)
	for name, lose := range map[string]func(path string) error{
		"deleted":        os.Remove,
		"folder deleted": func(path string) error { return os.RemoveAll(filepath.Dir(path)) },
		"renamed":        func(path string) error { return os.Rename(path, path+".old") },
		"emptied":        func(path string) error { return os.Truncate(path, 0) },
		"cut short":      func(path string) error { return os.Truncate(path, 100) },
	} {
		for _, next := range []string{"RIGHT", "1s"} {
			t.Run(name+", then "+next, func(t *testing.T) {
				r := newRoom(t, start, "BUZZ 1")
				must(t, lose(r.Path()))
				r.play(next)
				r.wantSaved()
			})
		}
	}
}

// A file in the folder's place stops root as well as anyone else.
func TestAFailedSaveIsRetried(t *testing.T) {
	needUnixFiles(t)
	r := newRoom(t, start, "BUZZ 1")
	folder := filepath.Dir(r.Path())
	must(t, errors.Join(os.RemoveAll(folder), os.WriteFile(folder, nil, 0o600)))
	r.play("RIGHT", "BONUS 20", "1s")
	wantError(t, r.SaveError(), "game.jsonl: not a directory")
	must(t, os.Remove(folder))
	r.play("1s")
	r.wantSaved()
}

func TestAFileWrittenOverIsLeftAloneAndTheGameSavedElsewhere(t *testing.T) {
	r := newRoom(t, start, "BUZZ 1")
	old := r.Path()
	must(t, os.WriteFile(old, []byte("notes\n"), 0o600))
	r.play("RIGHT")
	wantError(t, r.SaveError(), "another file has taken its name")
	wantError(t, r.SaveAs(old), "already has that name")
	must(t, r.SaveAs(old+".new"))
	r.play("BONUS 30")
	r.wantSaved()
	if got := read(t, old); got != "notes\n" {
		t.Errorf("the other file now holds %q", got)
	}
}

func TestAGameGoesOnAfterATornLine(t *testing.T) {
	whole := read(t, newRoom(t, start, "BUZZ 1", "RIGHT").Path())
	r := open(t, fileOf(t, whole[:len(whole)-9]))
	if notice := strings.Join(r.Notices(), " "); !strings.Contains(notice, "Line 3 of the game file was cut short") {
		t.Errorf("the notice is %q", notice)
	}
	r.play("NEG")
	r.wantSaved()
}

func TestARefusedCommandIsNotSaved(t *testing.T) {
	r := newRoom(t, start)
	before := read(t, r.Path())
	for command, want := range map[string]string{
		"LOAD missing.txt":                 "missing.txt",
		"AMEND 1 START extras=missing.txt": "missing.txt",
		"AMEND 1 START format=nqat":        "neither a format nor a file",
		"REDO":                             "nothing to redo",
	} {
		_, err := r.Run(command)
		wantError(t, err, want)
	}
	if read(t, r.Path()) != before {
		t.Error("the file changed")
	}
}

func TestTheHighestQuestionNumbersReopen(t *testing.T) {
	newRoom(t, start+" bonuses=1000000", "BUZZ 1", "RIGHT", "BONUS 0", "SKIPTO 2000000000", "BUZZ 1", "RIGHT", "BONUS 0").wantSaved()
}
