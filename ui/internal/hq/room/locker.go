package room

import (
	"bytes"
	"fmt"
	"os"
	"path/filepath"
	"time"

	"github.com/gofrs/flock"

	"dais/ui/internal/hq/keep"
	"dais/ui/internal/hq/wire"
)

// kept is what a laptop remembers of one room in one tournament.
type kept struct {
	Seed wire.Seed `json:"seed"`
	Run  wire.Run  `json:"run"`
	Pin  pin       `json:"pin,omitzero"`
	// Games is the outbox. A delivered game stays, in case it is corrected.
	Games   map[wire.GameID]*outgoing `json:"games"`
	Answers map[wire.ID]wire.Ack      `json:"answers"`
	Begun   map[wire.ID]bool          `json:"begun"`
	Calls   []wire.Call               `json:"calls,omitempty"`
}

// pin is the HQ that the laptop met first.
type pin struct {
	HQ      wire.Identity `json:"hq"`
	Address string        `json:"address"`
	Met     time.Time     `json:"met"`
}

// binds reports whether another HQ must be refused. A made-up code may be used
// again on another day, and an address that the moderator has changed is their word.
func (p pin) binds(address wire.Address) bool {
	return p.Address == address.String() && time.Since(p.Met) < 48*time.Hour
}

// locker is the file of what is kept.
type locker struct {
	path string
	lock *flock.Flock
	// written is what the file holds.
	written []byte
}

// openLocker takes the first of a room's lockers that no other Dais has. So a
// laptop that starts again is the same laptop to HQ, and a second window is not.
// With an error, what it returns still serves for as long as the program runs.
func openLocker(dir string, secret *wire.Secret, room string) (l *locker, k kept, err error) {
	l, dir = &locker{}, filepath.Join(dir, secret.Name())
	err = os.MkdirAll(dir, keep.OwnFolder)
	for n := 1; err == nil && l.path == ""; n++ {
		path := filepath.Join(dir, fmt.Sprintf("%s-%d.json", wire.DigestOf([]byte(wire.RoomKey(room))).Short(), n))
		lock := flock.New(path + ".lock")
		// Some network drives have no locks.
		if locked, err := lock.TryLock(); locked || err != nil {
			l.path, l.lock = path, lock
		}
	}
	if err == nil {
		if k, err = keep.Load[kept](l.path); err != nil {
			l.path = ""
		}
	}
	if k.Run = k.Run.Next(); k.Seed == nil {
		k.Seed = wire.NewSeed()
	}
	k.Games, k.Answers, k.Begun = orEmpty(k.Games), orEmpty(k.Answers), orEmpty(k.Begun)
	return l, k, err
}

func orEmpty[K comparable, V any](m map[K]V) map[K]V {
	if m == nil {
		return map[K]V{}
	}
	return m
}

func (l *locker) save(k kept) error {
	data := keep.Encode(k)
	if l.path == "" || bytes.Equal(data, l.written) {
		return nil
	}
	if err := keep.Write(l.path, data); err != nil {
		return err
	}
	l.written = data
	return nil
}

func (l *locker) close() {
	if l.lock != nil {
		// The lock goes with the process in any case.
		_ = l.lock.Close()
	}
}
