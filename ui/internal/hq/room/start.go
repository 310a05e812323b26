package room

import (
	"crypto/rand"
	"encoding/json"
	"errors"
	"fmt"

	"dais/game/table"
	"dais/ui/internal/hq/keep"
	"dais/ui/internal/hq/wire"
)

// Open starts the match in a new game file, or goes on with one that was moved here.
func (r Ready) Open(path string, config table.Config) (*table.Table, error) {
	if r.Data == nil {
		return nil, errors.New("the questions are still on their way from HQ: try again in a moment")
	}
	if r.From != "" {
		if err := keep.Write(path, r.Data); err != nil {
			return nil, fmt.Errorf("the match cannot be saved here (%w): make room on the disk", err)
		}
		return table.Open(path, config)
	}
	var kit wire.Kit
	if err := json.Unmarshal(r.Data, &kit); err != nil {
		return nil, fmt.Errorf("HQ's packet cannot be read (%w): use the same version of Dais as HQ", err)
	}
	t, err := table.Open(path, config)
	if err != nil {
		return nil, err
	}
	if err := t.Adopt(rand.Text(), kit.Setup(r.Round, r.Teams)); err != nil {
		return nil, errors.Join(err, t.Close())
	}
	return t, nil
}
