package buzzercmd

import (
	"errors"
	"fmt"
	"io/fs"
	"os"
	"path/filepath"
)

// replaceFile leaves either the old file or the whole new one, whatever happens.
func replaceFile(path, text string) error {
	draft, err := draftFor(path)
	if err != nil {
		return err
	}
	_, err = draft.WriteString(text)
	if err = errors.Join(err, draft.Sync(), draft.Close()); err == nil {
		// A profile is made to be handed round; not every file system has modes.
		_ = os.Chmod(draft.Name(), 0o644)
		err = os.Rename(draft.Name(), path)
	}
	if err != nil {
		_ = os.Remove(draft.Name())
		return cannotWrite(path, err)
	}
	return nil
}

func checkWritable(path string) error {
	draft, err := draftFor(path)
	if err != nil {
		return err
	}
	return errors.Join(draft.Close(), os.Remove(draft.Name()))
}

func draftFor(path string) (*os.File, error) {
	// Renaming would replace a device, such as the port itself.
	if info, err := os.Stat(path); err == nil && !info.Mode().IsRegular() {
		return nil, cannotWrite(path, errors.New("it is not a plain file"))
	}
	draft, err := os.CreateTemp(filepath.Dir(path), ".profile-*")
	if err != nil {
		return nil, cannotWrite(path, err)
	}
	return draft, nil
}

func cannotWrite(path string, err error) error {
	if onDraft, ok := errors.AsType[*fs.PathError](err); ok {
		err = onDraft.Err
	}
	return fmt.Errorf("cannot write %s: %w; choose another place with -o", path, err)
}
