package game

import (
	"fmt"
	"strconv"
	"strings"

	"dais/game/internal/words"
	"dais/packets"
)

func eventArg() arg {
	return arg{
		usage: "n",
		parse: func(c *Command, l *line) error {
			word, err := l.next()
			if c.Target = EventID(word); err == nil && !c.Target.valid() {
				err = fmt.Errorf("%q is not an event number: write one such as 12 or 5.1, as the history shows", word)
			}
			return err
		},
		format: func(c Command) string { return string(c.Target) },
	}
}

func commandsArg() arg {
	const remove = "-"
	return arg{
		usage: "COMMAND[; COMMAND…]|-",
		parse: func(c *Command, l *line) error {
			text := l.rest
			if l.rest = ""; text == remove {
				return nil
			}
			for _, piece := range words.Commands(text) {
				with, err := parse(line{rest: piece, nested: true})
				if err != nil {
					return err
				}
				c.With = append(c.With, with)
			}
			if c.With == nil {
				return fmt.Errorf("no command follows the number: write %s", Amend.Usage())
			}
			return nil
		},
		format: func(c Command) string {
			if len(c.With) == 0 {
				return remove
			}
			var lines []string
			for _, with := range c.With {
				lines = append(lines, with.String())
			}
			return strings.Join(lines, "; ")
		},
	}
}

func rulingArg() arg {
	return arg{
		usage: "[cycle=N] [team=T] [part=P] [buzz=K]",
		parse: parseRuling,
		format: func(c Command) string {
			keys := []string{keyed("cycle=", c.Cycle), keyed("part=", c.Part), keyed("buzz=", c.Nth)}
			return joinWords(append(keys, prefixed("team=", []string{quoted(c.Team)})...))
		},
		suggest: func(v View) []string {
			return append(prefixed("team=", teamNames(v)), "cycle=", "part=", "buzz=")
		},
	}
}

// parseRuling takes keys until the memo begins.
func parseRuling(c *Command, l *line) error {
	numbers := map[string]*int{"cycle": &c.Cycle, "part": &c.Part, "buzz": &c.Nth}
	for {
		key, _, found := strings.Cut(strings.ToLower(l.rest), "=")
		if !found || key != "team" && numbers[key] == nil {
			return nil
		}
		word, err := l.next()
		if err != nil {
			return err
		}
		_, value, _ := strings.Cut(word, "=")
		if key == "team" {
			c.Team = TeamRef(packets.Clean(value))
		} else if *numbers[key], _ = strconv.Atoi(value); *numbers[key] < 1 {
			return fmt.Errorf("%q needs a number from 1, such as %s=2", word, key)
		}
	}
}

func memoArg() arg {
	return arg{
		usage: "memo",
		parse: func(c *Command, l *line) error {
			c.Memo = packets.Clean(l.text())
			return nil
		},
		format: func(c Command) string {
			if strings.ContainsAny(c.Memo, `;="“”`) {
				return `"` + strings.ReplaceAll(c.Memo, `"`, `""`) + `"`
			}
			return c.Memo
		},
	}
}

// prefixed puts prefix before each value that is not empty.
func prefixed(prefix string, values []string) (out []string) {
	for _, v := range values {
		if v != "" {
			out = append(out, prefix+v)
		}
	}
	return out
}

func joinWords(parts []string) string { return strings.Join(prefixed("", parts), " ") }
