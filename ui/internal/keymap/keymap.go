// Package keymap reads the file in which a moderator moves the console's keys.
package keymap

import (
	"errors"
	"fmt"
	"io/fs"
	"maps"
	"os"
	"path/filepath"
	"regexp"
	"slices"
	"strings"

	"github.com/adrg/xdg"
	"github.com/pelletier/go-toml/v2"

	"dais/packets"
)

// action is something that a key can be given to. The console knows it by its usual key.
type action struct{ name, usual string }

var actions = []action{
	{"right", "r"}, {"power", "p"}, {"superpower", "+"}, {"neg", "n"}, {"wrong", "w"}, {"dead", "space"},
	{"undo", "u"}, {"redo", "ctrl+r"}, {"history", "h"}, {"accept_correction", "y"},
	{"clock", "c"}, {"substitute", "s"}, {"timeout", "t"}, {"protest", "o"}, {"replace", "x"}, {"confer", "f"},
	{"plan", "g"}, {"planning_mode", "i"}, {"after_plan", "tab"}, {"jump", "m"}, {"end", "e"},
	{"answer", "a"}, {"scoresheet", "v"}, {"hide", "b"}, {"load", "l"}, {"check_buzzers", "k"}, {"media", "d"},
	{"save_as", "ctrl+s"}, {"command", ":"}, {"help", "?"},
}

// Map has, by its usual key, the keys of each action that has been moved.
type Map map[string][]string

// Path is where the file is looked for.
func Path() string { return filepath.Join(xdg.ConfigHome, "dais", "keys.toml") }

// Load reads the file, if there is one. A file with any fault in it moves no
// key, since half of a layout could put two rulings on one key.
func Load() (Map, error) {
	data, err := os.ReadFile(Path())
	if errors.Is(err, fs.ErrNotExist) {
		return nil, nil
	}
	var m Map
	if err == nil {
		m, err = parse(packets.Decode(data))
	}
	if err != nil {
		return nil, fmt.Errorf("%s: %w", Path(), err)
	}
	return m, nil
}

func parse(text string) (Map, error) {
	// Editors and web pages curl quotes, and put in spaces that TOML refuses.
	text = strings.NewReplacer("“", `"`, "”", `"`, "\u00a0", " ").Replace(text)
	var file map[string]string
	if err := toml.Unmarshal([]byte(text), &file); err != nil {
		line := 1
		if bad, ok := errors.AsType[*toml.DecodeError](err); ok {
			line, _ = bad.Position()
		}
		return nil, fmt.Errorf(`line %d cannot be read: write each action once, as right = "j"`, line)
	}
	m := Map{}
	for _, name := range slices.Sorted(maps.Keys(file)) {
		i := slices.IndexFunc(actions, func(a action) bool { return strings.EqualFold(a.name, name) })
		if i < 0 {
			return nil, fmt.Errorf("%q is not an action: `dais keys` lists them", name)
		}
		keys := strings.Fields(strings.ToLower(file[name]))
		if len(keys) == 0 || slices.ContainsFunc(keys, func(k string) bool { return !movable.MatchString(k) }) {
			return nil, fmt.Errorf("%s cannot be %q: write a letter or a sign, space, tab, backspace, delete, insert, f1 to f12, or ctrl+ and a letter", name, file[name])
		}
		m[actions[i].usual] = keys
	}
	return m, m.check()
}

// movable leaves out digits, arrows, enter and esc, which every screen uses;
// ctrl+c and ctrl+g; and the control keys that terminals send for others.
var movable = regexp.MustCompile(`^([^\pC0-9]|space|tab|backspace|delete|insert|f[1-9]|f1[0-2]|ctrl\+[abdefkln-z])$`)

func (m Map) check() error {
	owners := map[string]string{}
	for _, a := range actions {
		for _, key := range m.Keys(a.usual) {
			if other := owners[key]; other != "" && other != a.name {
				return fmt.Errorf("%s and %s are both on %s: give one of them another key", other, a.name, key)
			}
			owners[key] = a.name
		}
	}
	return nil
}

// Keys returns the keys that do what a usual one does.
func (m Map) Keys(usual string) []string {
	if keys := m[usual]; keys != nil {
		return keys
	}
	return []string{usual}
}

// Name is what the screen calls the key that does what a usual one does.
func (m Map) Name(usual string) string { return m.Keys(usual)[0] }

// Usual returns the usual key of whatever a key does, or "" if its action has moved away.
func (m Map) Usual(key string) string {
	for usual, keys := range m {
		if slices.Contains(keys, key) {
			return usual
		}
	}
	if m[key] != nil {
		return ""
	}
	return key
}

// Lines is a file with every action, for a user to edit.
func (m Map) Lines() []string {
	lines := []string{"# Save this as " + Path(), `# An action can have several keys, with spaces between: right = "r j"`}
	for _, a := range actions {
		lines = append(lines, fmt.Sprintf("%s = %q", a.name, strings.Join(m.Keys(a.usual), " ")))
	}
	return lines
}
