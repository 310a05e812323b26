package formats

import (
	"cmp"
	"encoding/json"
	"fmt"
	"path/filepath"
	"strings"

	"github.com/pelletier/go-toml/v2"

	"dais/formats/internal/settings"
	"dais/formats/internal/tossupbonus"
	"dais/game"
	"dais/packets"
)

// family is a kind of manager, with its own settings.
type family interface {
	// load resolves a rules file, which is the last layer, over its bases.
	load(layers []settings.File) (Format, error)
	start(game.Setup) (game.GameManager, game.Response, error)
}

var families = map[string]family{tossupbonus.Family: tossupBonus{}}

// roots names the family of each preset that has no base.
var roots = map[string]string{"acf": tossupbonus.Family}

// heading is the keys that every rules file can have.
type heading struct {
	Base        string   `toml:"base" comment:"The preset that supplies any setting that this file leaves out."`
	Name        string   `toml:"name" comment:"What saved games and scripts call these rules. The default is the file's name."`
	Title       string   `toml:"title" comment:"What the console calls them."`
	Summary     string   `toml:"summary"`
	Unconfirmed []string `toml:"unconfirmed,multiline,omitempty" comment:"No rulebook was at hand for these settings: check them against your tournament's rules."`
}

type tossupBonus struct{}

type tossupBonusFile struct {
	heading
	tossupbonus.Rules
}

func (tossupBonus) load(layers []settings.File) (Format, error) {
	var file tossupBonusFile
	for _, layer := range layers {
		file.heading = heading{}
		if err := settings.Apply(layer, &file); err != nil {
			return Format{}, err
		}
	}
	last := layers[len(layers)-1]
	if err := file.Check(); err != nil {
		return Format{}, last.Locate(err)
	}
	file.complete(last)
	resolved, err := json.Marshal(file.Rules)
	return Format{
		Rules:   game.Rules{Name: file.Name, Title: file.Title, Family: tossupbonus.Family, Settings: resolved},
		Summary: file.Summary,
		TOML: func() (string, error) {
			text, err := toml.Marshal(file)
			return string(text), err
		},
	}, err
}

func (tossupBonus) start(setup game.Setup) (game.GameManager, game.Response, error) {
	var rules tossupbonus.Rules
	err := json.Unmarshal(setup.Rules.Settings, &rules)
	if err = cmp.Or(err, rules.Check()); err != nil {
		return nil, game.Response{}, fmt.Errorf("the rules are damaged: %w", err)
	}
	return tossupbonus.New(setup, rules)
}

// complete fills in what a file left out of its heading.
func (h *heading) complete(file settings.File) {
	h.Name = packets.Clean(cmp.Or(h.Name, strings.TrimSuffix(file.Name, filepath.Ext(file.Name))))
	h.Title, h.Summary = packets.Clean(cmp.Or(h.Title, h.Name)), packets.Clean(h.Summary)
	if h.Base = cmp.Or(h.Base, Default); isPreset(file) {
		h.Base = file.Name
	}
}
