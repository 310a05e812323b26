package match

import (
	"encoding/json"
	"slices"

	"dais/game"
	"dais/packets"
)

// source is game.Setup.Imported: what an imported record held that its game
// does not, kept so that an export gives it back.
type source struct {
	Details
	// Covered are the notes that the game itself gave when it was imported,
	// which the record's own notes already say in their way.
	Covered []string `json:"covered,omitempty"`
	// RevisionOffset makes a game that is as it was imported its record's revision.
	RevisionOffset int `json:"revision_offset,omitempty"`

	// Cycles and Seats are those of Format, before it was stretched to hold the record.
	Format string `json:"format,omitempty"`
	Cycles int    `json:"cycles,omitempty"`
	Seats  int    `json:"seats,omitempty"`
	// OvertimeFrom is the first cycle of an overtime that no tie called for.
	OvertimeFrom int `json:"overtime_from,omitempty"`

	// These list cycles: where a right answer had no bonus, and where a
	// replacement was chosen, though it may also have been the next in the packet.
	NoBonus       []int `json:"no_bonus,omitempty"`
	ChosenTossups []int `json:"chosen_tossups,omitempty"`
	ChosenBonuses []int `json:"chosen_bonuses,omitempty"`

	TossupTags map[int]Tag `json:"tossup_tags,omitempty"`
	BonusTags  map[int]Tag `json:"bonus_tags,omitempty"`
}

// Remainder returns, for game.Setup.Imported, what the record m holds beyond
// played, the result of playing its commands.
func (m Match) Remainder(played Match) (json.RawMessage, error) {
	s := source{
		Details: m.Details, Covered: played.Notes, Format: played.Format, Cycles: m.Rules.Cycles, Seats: m.Rules.Seats,
		TossupTags: map[int]Tag{}, BonusTags: map[int]Tag{},
	}
	if m.Revision > 0 {
		s.RevisionOffset = m.Revision - played.Revision
	}
	if m.Overtime > played.Overtime {
		s.OvertimeFrom = m.Regulation() + 1
	}
	for i, c := range m.Cycles {
		if _, answered := c.Get(); answered && !c.HasBonus() {
			s.NoBonus = append(s.NoBonus, i+1)
		}
		if c.Tossup.Chosen() {
			s.ChosenTossups = append(s.ChosenTossups, i+1)
		}
		if c.Bonus.Chosen() {
			s.ChosenBonuses = append(s.ChosenBonuses, i+1)
		}
		if c.Tossup.Tag != (Tag{}) {
			s.TossupTags[c.Tossup.Number] = c.Tossup.Tag
		}
		if c.Bonus.Tag != (Tag{}) {
			s.BonusTags[c.Bonus.Number] = c.Bonus.Tag
		}
	}
	return json.Marshal(s)
}

// sourceOf cleans what it reads, since a game file may come from anywhere.
func sourceOf(setup game.Setup) (s source) {
	// No score depends on the source, so a damaged one is done without.
	if setup.Imported == nil || json.Unmarshal(setup.Imported, &s) != nil {
		return source{}
	}
	s.Clean()
	for _, tags := range []map[int]Tag{s.TossupTags, s.BonusTags} {
		for number, tag := range tags {
			tags[number] = Tag{Category: packets.Clean(tag.Category), Words: tag.Words}
		}
	}
	return s
}

// Clean makes text from a file safe to print.
func (d *Details) Clean() {
	for _, text := range []*string{&d.Packet, &d.Location, &d.Moderator, &d.Scorekeeper, &d.Serial} {
		*text = packets.Clean(*text)
	}
	for i, note := range d.Notes {
		d.Notes[i] = packets.Clean(note)
	}
	d.Notes = slices.DeleteFunc(d.Notes, func(note string) bool { return note == "" })
}

// mergeNotes returns the record's notes, less those that a correction has made
// untrue, and then what the game has had to say since it was imported.
func (s source) mergeNotes(now []string) []string {
	notes := slices.Clone(s.Notes)
	for _, covered := range s.Covered {
		if i := slices.Index(now, covered); i >= 0 {
			now = slices.Delete(now, i, i+1)
		} else if i := slices.Index(notes, covered); i >= 0 {
			notes = slices.Delete(notes, i, i+1)
		}
	}
	return append(notes, now...)
}
