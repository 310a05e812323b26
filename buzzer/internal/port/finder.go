package port

import (
	"errors"
	"os"
	"path/filepath"
	"slices"
	"strings"
	"time"
)

// lookPause spaces the checks for the real box while a doubtful port is open.
const lookPause = 500 * time.Millisecond

// A Finder follows one box across unpluggings. The system may give it a new
// name when it returns, so a port that appears after the loss is tried too, but
// never one that was there at the time: that is some other device.
type Finder struct {
	baud int
	list Lister

	home    Info     // where the box was last known to be
	current Info     // the port that is open, or was last
	lost    bool     // the box has been connected before
	others  []string // the ports present when it was lost
	listed  bool     // others could be read
	tried   []string // new ports that were given up for another
	looked  time.Time
}

// NewFinder returns a Finder that begins at the named port.
func NewFinder(name string, baud int, list Lister) *Finder {
	return &Finder{baud: baud, list: list, home: Info{Name: name}, current: Info{Name: name}}
}

// Name returns the port on which the box was last known to be.
func (f *Finder) Name() string { return f.home.Name }

// Sure reports whether the open port is known to be the box: it has the same
// name or USB model as before, or has been confirmed.
func (f *Finder) Sure() bool { return f.current.Name == f.home.Name }

// Confirm records that the open port spoke as the box does.
func (f *Finder) Confirm() { f.home = f.current }

// Connect makes one attempt to open the box.
func (f *Finder) Connect() (*Conn, error) {
	conn, err := Open(f.home.Name, f.baud)
	present, _ := f.list() // without a list, only the known name is tried
	if err == nil {
		f.home.Model = modelOf(f.home.Name, present)
		f.current = f.home
		return conn, nil
	}
	for _, candidate := range f.newcomers(present) {
		if conn, err := Open(candidate.Name, f.baud); err == nil {
			f.adopt(candidate)
			return conn, nil
		}
	}
	return nil, f.explain(err, present)
}

func (f *Finder) explain(err error, present []Info) error {
	var failure *Error
	if errors.As(err, &failure) {
		failure.Others = Names(present)
		if f.lost && (failure.Cause == Missing || failure.Cause == Other) {
			failure.Cause = Unplugged
		}
	}
	return err
}

func (f *Finder) adopt(port Info) {
	f.current, f.looked = port, time.Now()
	f.tried = append(f.tried, port.Name)
	if port.Model != "" && port.Model == f.home.Model {
		f.Confirm()
	}
}

// newcomers returns the ports that may be the box, any not yet tried first.
func (f *Finder) newcomers(present []Info) []Info {
	var fresh, tried []Info
	for _, p := range present {
		otherModel := p.Model != "" && f.home.Model != "" && p.Model != f.home.Model
		switch {
		case !f.listed, otherModel, p.Name == f.home.Name, slices.Contains(f.others, p.Name):
		case slices.Contains(f.tried, p.Name):
			tried = append(tried, p)
		default:
			fresh = append(fresh, p)
		}
	}
	return append(fresh, tried...)
}

// Lost records that the open port has closed, and returns the error to show.
func (f *Finder) Lost() error {
	if f.Sure() {
		present, err := f.list()
		f.lost, f.others, f.listed, f.tried = true, Names(present), err == nil, nil
	}
	return &Error{Name: f.home.Name, Cause: Unplugged}
}

// NextLook returns when Returned is next worth asking.
func (f *Finder) NextLook() time.Time { return f.looked.Add(lookPause) }

// Returned reports whether a better candidate than the open, unconfirmed port
// has appeared: the box's old name, or a newer port.
func (f *Finder) Returned() bool {
	f.looked = time.Now()
	present, _ := f.list()
	if _, err := os.Stat(f.home.Name); err == nil || slices.Contains(Names(present), f.home.Name) {
		return true
	}
	next := f.newcomers(present)
	return len(next) > 0 && !slices.Contains(f.tried, next[0].Name)
}

func modelOf(name string, present []Info) string {
	target, _ := filepath.EvalSymlinks(name) // COM ports have none
	for _, p := range present {
		if strings.EqualFold(p.Name, name) || p.Name == target {
			return p.Model
		}
	}
	return ""
}
