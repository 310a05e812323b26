package stats

import (
	"io"
	"strings"
)

// WriteText prints the report as tables for a terminal.
func (r Report) WriteText(out io.Writer) error {
	t := r.tables()
	sections := [][]string{t.standings().lines(), t.individuals(nil).lines(), t.roundReport().lines()}
	if len(r.categories) > 0 {
		sections = append(sections, t.conversion().lines())
	}
	if len(r.buzzes) > 0 {
		sections = append(sections, append([]string{"Buzz points, by word"}, r.buzzes.lines()...))
	}
	var texts []string
	for _, lines := range sections {
		texts = append(texts, strings.Join(lines, "\n")+"\n")
	}
	_, err := io.WriteString(out, strings.Join(texts, "\n"))
	return err
}
