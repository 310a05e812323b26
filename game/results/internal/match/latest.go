package match

import "fmt"

// Latest keeps one copy of each game: the one with the highest revision. The
// notes name the copies that disagree with it.
func Latest(matches []Match) (kept []Match, notes []string) {
	place := map[string]int{}
	for _, m := range matches {
		i, seen := place[m.ID]
		if !seen || m.ID == "" {
			place[m.ID], kept = len(kept), append(kept, m)
			continue
		}
		old := kept[i]
		if m.Revision > old.Revision {
			kept[i], old = m, kept[i]
		}
		switch now := kept[i]; {
		case now.scores() == old.scores():
		case now.Revision == old.Revision:
			notes = append(notes, fmt.Sprintf("%s is here twice, as %s and as %s, and neither copy is the later: the first counts, so remove the wrong one.", now.Title(), now.scores(), old.scores()))
		default:
			notes = append(notes, fmt.Sprintf("%s is here twice: the corrected copy counts, with %s and not %s.", now.Title(), now.scores(), old.scores()))
		}
	}
	return kept, notes
}

func (m Match) scores() string { return fmt.Sprintf("%d-%d", m.Teams[0].Score(), m.Teams[1].Score()) }
