// Package keep stores the files that HQ and its rooms need for themselves.
package keep

import (
	"cmp"
	"encoding/json"
	"errors"
	"fmt"
	"io/fs"
	"os"
	"path/filepath"
)

// version is the format that this program writes, and the newest that it reads.
// A later release may add fields, but must not rename or reuse any.
const version = 1

// The modes. These files hold keys and unread questions.
const (
	OwnFile   = 0o600
	OwnFolder = 0o700
)

type stored[T any] struct {
	Version int `json:"dais_hq"`
	Data    T   `json:"data"`
}

// Load reads what Encode wrote. A file that does not exist gives the zero value.
func Load[T any](path string) (value T, err error) {
	data, err := os.ReadFile(path)
	if errors.Is(err, fs.ErrNotExist) {
		return value, nil
	} else if err != nil {
		return value, fmt.Errorf("%w: check that the file is yours", err)
	}
	var file stored[T]
	switch err := json.Unmarshal(data, &file); {
	case file.Version > version:
		return value, fmt.Errorf("a newer Dais wrote %s, in format %d: update Dais", path, file.Version)
	case err != nil || file.Version < 1:
		return value, fmt.Errorf("%s is damaged, and has been left as it is: put back a copy, or move it away to start afresh", path)
	}
	return file.Data, nil
}

// Encode returns a value as a file's contents, under the format's version.
func Encode[T any](value T) []byte {
	// Only a type that JSON cannot hold fails, and every test would show that.
	data, _ := json.Marshal(stored[T]{version, value})
	return append(data, '\n')
}

// Write replaces a file, so that a crash or a power cut leaves the old or the new.
func Write(path string, data []byte) error {
	if err := os.MkdirAll(filepath.Dir(path), OwnFolder); err != nil {
		return err
	}
	// The name is hidden, since statistics may be reading the folder.
	temp := filepath.Join(filepath.Dir(path), "."+filepath.Base(path)+".new")
	f, err := os.OpenFile(temp, os.O_WRONLY|os.O_CREATE|os.O_TRUNC, OwnFile)
	if err != nil {
		return err
	}
	_, err = f.Write(data)
	if err := cmp.Or(err, f.Sync(), f.Close()); err != nil {
		return errors.Join(err, os.Remove(temp))
	}
	return Rename(temp, path)
}

// Rename moves a file, and makes its new name last where the system can.
func Rename(from, to string) error {
	if err := cmp.Or(os.MkdirAll(filepath.Dir(to), OwnFolder), os.Rename(from, to)); err != nil {
		return err
	}
	SyncFolder(filepath.Dir(to))
	return nil
}

// SyncFolder makes the names in a folder last. Windows cannot, and needs no such step.
func SyncFolder(path string) {
	if folder, err := os.Open(path); err == nil {
		_, _ = folder.Sync(), folder.Close()
	}
}
