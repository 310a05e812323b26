package docx

import (
	"cmp"
	"strconv"
	"strings"

	"dais/packets/internal/source"
)

const (
	levels = 9
	// longestLabel is far more than "Question %1." needs.
	longestLabel = 60
)

// list is one automatic numbering, and how far each of its levels has counted.
type list struct {
	levels [levels]listLevel
	// counts is shared by the lists of one definition, which Word numbers as one.
	counts *[levels]counter
	// restarts marks the levels that start again when this list first uses them.
	restarts [levels]bool
}

type counter struct {
	number  int
	started bool
}

type listLevel struct {
	start           int
	format, pattern string
}

// numbering holds the lists by numId.
type numbering map[string]*list

func readNumbering(root *node) numbering {
	abstracts := map[string]list{}
	for _, a := range root.all("abstractNum") {
		l := list{counts: new([levels]counter)}
		for _, level := range a.all("lvl") {
			l.define(level)
		}
		abstracts[a.attr("abstractNumId")] = l
	}
	lists := numbering{}
	for _, num := range root.all("num") {
		l, defined := abstracts[num.val("abstractNumId")]
		if !defined {
			l.counts = new([levels]counter)
		}
		for _, override := range num.all("lvlOverride") {
			if level := override.child("lvl"); level != nil {
				l.define(level)
			}
			if start, err := strconv.Atoi(override.val("startOverride")); err == nil {
				at := levelIndex(override.attr("ilvl"))
				l.levels[at].start, l.restarts[at] = start, true
			}
		}
		if len(lists) < source.MaxLines {
			lists[num.attr("numId")] = &l
		}
	}
	return lists
}

func (l *list) define(level *node) {
	start, err := strconv.Atoi(level.val("start"))
	if err != nil {
		start = 1
	}
	pattern := level.val("lvlText")
	l.levels[levelIndex(level.attr("ilvl"))] = listLevel{start, level.val("numFmt"), pattern[:min(len(pattern), longestLabel)]}
}

func (l *list) count(level int) {
	c := &l.counts[level]
	if c.number++; !c.started || l.restarts[level] {
		*c, l.restarts[level] = counter{l.levels[level].start, true}, false
	}
	clear(l.counts[level+1:])
}

func levelIndex(s string) int {
	n, _ := strconv.Atoi(s)
	return min(max(n, 0), levels-1)
}

// label counts a paragraph and returns the number that Word shows before it.
// The paragraph's own properties come first, then those of its styles.
func (n numbering) label(paragraph *node, styles []*node) string {
	var id, level string
	for _, owner := range append([]*node{paragraph}, styles...) {
		id = cmp.Or(id, owner.val("pPr", "numPr", "numId"))
		level = cmp.Or(level, owner.val("pPr", "numPr", "ilvl"))
	}
	l, at := n[id], levelIndex(level)
	if l == nil || l.levels[at].format == "bullet" {
		return ""
	}
	l.count(at)
	label := l.levels[at].pattern
	for i, level := range l.levels[:at+1] {
		number := level.start
		if l.counts[i].started {
			number = l.counts[i].number
		}
		label = strings.ReplaceAll(label, "%"+strconv.Itoa(i+1), source.Ordinal(number, strings.HasSuffix(level.format, "Letter")))
	}
	return label
}
