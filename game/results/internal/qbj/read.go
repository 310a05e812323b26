package qbj

import (
	"bytes"
	"cmp"
	"encoding/json"
	"errors"
	"fmt"
	"regexp"
	"strconv"
	"strings"
	"unicode"
	"unicode/utf8"

	"dais/game/results/internal/match"
	"dais/packets"
)

// object is anything that can stand at the top of a file or in its envelope.
type object struct {
	wireMatch
	Objects       []object       `json:"objects"`
	Name          text           `json:"name"`
	Rules         *scoringRules  `json:"scoring_rules"`
	Registrations []registration `json:"registrations"`
	Phases        []phase        `json:"phases"`
	Rounds        []round        `json:"rounds"`
	Matches       []wireMatch    `json:"matches"`
	SchoolTeams   []team         `json:"teams"`
	Players       []named        `json:"players"`
}

// open returns a file's top-level objects, whether it has an envelope, is a
// bare list, or is one bare object.
func open(data []byte) (*reader, []object, error) {
	if !utf8.Valid(data) || bytes.IndexByte(data, 0) >= 0 {
		data = []byte(packets.Decode(data))
	}
	data = bytes.TrimRight(bytes.TrimLeft(data, "\ufeff"), "\x1a\x00")
	objects := make([]object, 1)
	var err error
	switch start := bytes.TrimSpace(data); {
	case len(start) == 0:
		err = errors.New("it is empty")
	case start[0] == '[':
		err = json.Unmarshal(data, &objects)
	case start[0] == '{':
		if err = json.Unmarshal(data, &objects[0]); objects[0].Objects != nil {
			objects = objects[0].Objects
		}
	default:
		err = errors.New("it is not QBJ, which is JSON")
	}
	return newReader(data), objects, plainly(err, data)
}

// plainly words a decoder's error without the names of Go's types.
func plainly(err error, data []byte) error {
	if syntax, ok := errors.AsType[*json.SyntaxError](err); ok {
		line := 1 + bytes.Count(data[:min(int(syntax.Offset), len(data))], []byte("\n"))
		return fmt.Errorf("its JSON is cut short or damaged in line %d (%s)", line, packets.Clean(syntax.Error()))
	}
	if wrong, ok := errors.AsType[*json.UnmarshalTypeError](err); ok {
		return fmt.Errorf("%q cannot be a JSON %s", cmp.Or(wrong.Field[strings.LastIndex(wrong.Field, ".")+1:], "objects"), wrong.Value)
	}
	if err != nil {
		return errors.New(packets.Clean(err.Error()))
	}
	return nil
}

// Hint is what is known from outside a file. It serves where a match does not say.
type Hint struct {
	// Name is the file's, in which MODAQ puts the round.
	Name string
	// Regulation is the rules' number of cycles, or 0.
	Regulation int
}

var namedRound = regexp.MustCompile(`(?i)^round[ _-]*\d+`)

// Matches reads a match file or a tournament. A match that cannot be read is
// left out, with a reason in faults.
func Matches(data []byte, hint Hint) (matches []match.Match, faults []error, err error) {
	r, objects, err := open(data)
	if err != nil {
		return nil, nil, fmt.Errorf("%w: export it again", err)
	}
	for i, p := range r.placeMatches(objects) {
		if r.err != nil {
			break
		}
		p.round, p.regulation = cmp.Or(p.round, roundIn(namedRound.FindString(hint.Name))), hint.Regulation
		if m := r.match(p); r.err == nil {
			matches = append(matches, m)
		} else {
			faults, r.err = append(faults, fmt.Errorf("match %d: %w: correct it, or export it again", i+1, r.err)), nil
		}
	}
	switch {
	case r.err != nil:
		return nil, nil, fmt.Errorf("%w: export it again", r.err)
	case len(matches) == 0 && len(faults) > 0:
		return nil, nil, faults[0]
	case len(matches) == 0:
		return nil, nil, errors.New("it holds no match (there are no match_teams): name a match that MODAQ or Dais exported")
	}
	return matches, faults, nil
}

// placed is a match with what the tournament around it says.
type placed struct {
	wireMatch
	round, regulation int
	packet            text
	rules             *scoringRules
}

func (r *reader) placeMatches(objects []object) (all []placed) {
	var rules *scoringRules
	var phases []phase
	for _, o := range objects {
		rules, phases = cmp.Or(rules, o.Rules), append(phases, o.Phases...)
	}
	// A match may be defined at the top and pointed to from a round, or from two.
	seen := map[text]bool{}
	add := func(p placed) {
		if p.rules = rules; !seen[p.ID] {
			all, seen[p.ID] = append(all, p), p.ID != ""
		}
	}
	for _, ph := range phases {
		for _, rd := range follow(r, ph).Rounds {
			rd = follow(r, rd)
			p := placed{round: roundIn(string(rd.Name))}
			if len(rd.Packets) > 0 {
				p.packet = follow(r, rd.Packets[0]).Name
			}
			for _, m := range rd.Matches {
				// YellowFruit writes a scheduled match with no teams yet.
				if p.wireMatch = follow(r, m); len(p.Teams) > 0 {
					add(p)
				}
			}
		}
	}
	for _, o := range objects {
		if o.Teams != nil {
			add(placed{wireMatch: o.wireMatch})
		}
	}
	return all
}

// roundIn returns the first number in a round's name, or 0.
func roundIn(name string) int {
	const most = 9999
	for digits := range strings.FieldsFuncSeq(name, func(r rune) bool { return !unicode.IsDigit(r) }) {
		if n, err := strconv.Atoi(digits); err == nil && n <= most {
			return n
		}
	}
	return 0
}
