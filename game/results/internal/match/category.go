package match

import (
	"strings"
	"sync"
)

// subjects maps the words of packets' tags to the subjects of quiz bowl's usual distribution.
var subjects = sync.OnceValue(func() map[string]string {
	bySubject := map[string]string{
		"Literature":     "literature lit poetry drama fiction",
		"History":        "history hist",
		"Science":        "science sci biology bio chemistry chem physics math mathematics astronomy earth energy",
		"Fine Arts":      "arts art painting sculpture music opera architecture film",
		"Religion":       "religion rel beliefs",
		"Mythology":      "mythology myth",
		"Philosophy":     "philosophy philo thought",
		"RMP":            "rmp rmpss",
		"Social Science": "social economics econ psychology linguistics",
		"Geography":      "geography geo",
		"Current Events": "current",
		"Pop Culture":    "pop popular trash sports",
		"Other Academic": "academic miscellaneous misc general",
	}
	byWord := map[string]string{}
	for subject, words := range bySubject {
		for word := range strings.FieldsSeq(words) {
			byWord[word] = subject
		}
	}
	return byWord
})

// CategoryOf picks the category out of a question's tag, which may also name
// its writer and editor: "<AB, Science - Biology> ~312~". It is "" if there is none.
func CategoryOf(tag string) (category string) {
	const longest = 60
	for field := range strings.FieldsFuncSeq(tag, func(r rune) bool { return strings.ContainsRune(",;<>[]~|", r) }) {
		field = strings.TrimSpace(field)
		switch {
		case len(field) > longest:
		case strings.Contains(field, " - "):
			return field
		case knownSubject(field) != "":
			// A writer may be called Art, and writers come first.
			category = field
		}
	}
	return category
}

// SubjectOf returns the broad subject that a category belongs to.
func SubjectOf(category string) string {
	head, _, _ := strings.Cut(category, " - ")
	if subject := knownSubject(head); subject != "" {
		return subject
	}
	if subject := knownSubject(category); subject != "" {
		return subject
	}
	return head
}

func knownSubject(text string) string {
	for _, word := range wordsOf(text) {
		if subject := subjects()[word]; subject != "" {
			return subject
		}
	}
	return ""
}
