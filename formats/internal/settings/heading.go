package settings

import "fmt"

// Heading is the keys that every rules file can have. Each family's settings embed it.
type Heading struct {
	Base        string   `toml:"base" comment:"The preset that supplies any setting that this file leaves out."`
	Name        string   `toml:"name" comment:"What saved games and scripts call these rules. The default is the file's name."`
	Title       string   `toml:"title" comment:"What the console calls them."`
	Summary     string   `toml:"summary"`
	Unconfirmed []string `toml:"unconfirmed,multiline,omitempty" comment:"No rulebook was at hand for these settings: check them against your tournament's rules."`
}

// Head gives the heading of the settings that embed it.
func (h *Heading) Head() *Heading { return h }

// Entrants is who plays a format.
type Entrants struct {
	// Least and Most bound the number of teams.
	Least, Most int
	// Individuals says that each player is a team of one.
	Individuals bool
}

// Admit says why a format of that title cannot be played by so many.
func (e Entrants) Admit(title string, n int) error {
	noun, example := "teams", `give each as "Owls: Ada, Ben, Cy, Di"`
	if e.Individuals {
		noun, example = "players", `give them as --players "Ada, Ben, Cy"`
	}
	switch {
	case n >= e.Least && n <= e.Most:
		return nil
	case e.Least == 2 && e.Most == 2:
		return fmt.Errorf("%s needs two %s, not %d: %s", title, noun, n, example)
	}
	return fmt.Errorf("%s needs %d to %d %s, not %d: %s", title, e.Least, e.Most, noun, n, example)
}
