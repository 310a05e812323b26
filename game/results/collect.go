package results

import (
	"errors"
	"fmt"
	"io/fs"
	"os"
	"path/filepath"
	"runtime"
	"runtime/debug"
	"slices"
	"strings"

	"golang.org/x/sync/errgroup"

	"dais/game/results/internal/check"
	"dais/game/results/internal/files"
	"dais/game/results/internal/match"
	"dais/game/results/internal/qbj"
	"dais/game/table"
)

// found is what one file gave.
type found struct {
	matches []match.Match
	faults  []error
}

// collect reads every result in some files and folders, in the order of their names.
func collect(paths []string, config table.Config) (matches []match.Match, faults []error, err error) {
	var list []string
	for _, path := range paths {
		info, err := os.Stat(path)
		switch {
		case err != nil:
			return nil, nil, files.Named(path, fmt.Errorf("%w: check its name", files.Cause(err)))
		case info.IsDir():
			inside, unread := walk(path)
			list, faults = append(list, inside...), append(faults, unread...)
		default:
			list = append(list, path)
		}
	}
	// Replaying games makes much garbage and keeps little, so collecting at the usual pace takes a quarter of the time.
	const lazily = 400
	defer debug.SetGCPercent(debug.SetGCPercent(lazily))
	each := make([]found, len(list))
	readGame := table.Reader(config)
	var group errgroup.Group
	group.SetLimit(runtime.GOMAXPROCS(0))
	for i, path := range list {
		group.Go(func() error {
			each[i] = readResults(path, readGame)
			return nil
		})
	}
	err = group.Wait()
	for _, f := range each {
		matches, faults = append(matches, f.matches...), append(faults, f.faults...)
	}
	return matches, faults, err
}

// walk lists the files under a folder that are, or are named as, results. It passes over hidden ones.
func walk(root string) (paths []string, faults []error) {
	// The function keeps every fault, and returns none.
	_ = fs.WalkDir(os.DirFS(root), ".", func(name string, entry fs.DirEntry, err error) error {
		path := filepath.Join(root, name)
		switch hidden := name != "." && strings.HasPrefix(filepath.Base(name), "."); {
		case err != nil:
			faults = append(faults, files.Named(path, fmt.Errorf("%w: check that it is yours", files.Cause(err))))
		case hidden && entry.IsDir():
			return fs.SkipDir
		case hidden, entry.IsDir():
		case hasExtension(path, ".qbj", ".json") || namedAsGame(path) || files.IsGame(path):
			paths = append(paths, path)
		}
		return nil
	})
	return paths, faults
}

func hasExtension(path string, extensions ...string) bool {
	return slices.Contains(extensions, strings.ToLower(filepath.Ext(path)))
}

func namedAsGame(path string) bool { return hasExtension(path, ".jsonl", ".dais", ".game") }

func readResults(path string, readGame func(path string) (*table.Table, error)) (f found) {
	var matches []match.Match
	var err error
	if namedAsGame(path) || files.IsGame(path) {
		var t *table.Table
		if t, err = readGame(path); err != nil {
			return found{faults: []error{err}}
		}
		matches = make([]match.Match, 1)
		matches[0], err = match.Figures(t)
	} else {
		matches, f.faults, err = readQBJ(path, 0)
	}
	if err != nil {
		return found{faults: []error{files.Named(path, err)}}
	}
	for _, m := range matches {
		if problems := check.Impossible(m); problems != nil && !m.Unfinished {
			f.faults = append(f.faults, fmt.Errorf("%s cannot be right: %s Correct it, and export it again", m.Title(), problems[0].What))
			continue
		}
		m.File = path
		f.matches = append(f.matches, m)
	}
	for i, fault := range f.faults {
		f.faults[i] = files.Named(path, fault)
	}
	return f
}

func readQBJ(path string, regulation int) (matches []match.Match, faults []error, err error) {
	data, err := files.Read(path)
	if err != nil {
		return nil, nil, err
	}
	if matches, faults, err = qbj.Matches(data, qbj.Hint{Name: filepath.Base(path), Regulation: regulation}); err != nil && files.IsGame(path) {
		err = errors.New("it is already a game file: name a .qbj file")
	}
	return matches, faults, err
}
