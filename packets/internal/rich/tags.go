package rich

import "strings"

// A tag names an author or a category. An id or an editor may follow it.
var authorTag = Pattern(`<[^<> ][^<>]*(?:>+|$)(?: ?(?:~\d+~|(?i:\[(?:ed\b|edited|editor)[^\]]*\])))*|\B~\d+~|\b\d+(?:-\d+){3,}$`)

// notTag matches the mathematics that also uses angle brackets.
var notTag = Pattern(`^<[-−\d., ]*[, ][-−\d., ]*>$|^<[\d=][^>]*$|^<[a-z](?: .*)?$`)

// CutTags takes the author and category tags out of an answer line.
func CutTags(line Text) (answer Text, tags string) {
	s := line.String()
	var cuts []int
	for _, m := range authorTag().FindAllStringIndex(s, -1) {
		if tag := s[m[0]:m[1]]; m[0] > 0 && !IsNote(tag) && !notTag().MatchString(tag) {
			cuts = append(cuts, m...)
		}
	}
	if cuts == nil {
		return line, ""
	}
	var kept []Text
	var found []string
	for i, piece := range Cut(line, cuts) {
		if i%2 == 0 {
			kept = append(kept, Trim(piece, " "))
		} else {
			found = append(found, piece.String())
		}
	}
	tags = strings.Join(found, " ")
	if strings.Count(tags, "<") == 1 && tags[0] == '<' && strings.HasSuffix(tags, ">") {
		tags = strings.Trim(tags, "<> ")
	}
	return Join(" ", kept...), tags
}

// IsNote reports whether s opens as a note to the moderator does.
func IsNote(s string) bool { return bracketedNote().MatchString(s[:min(len(s), longestAside)]) }
