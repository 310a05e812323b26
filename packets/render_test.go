package packets_test

import (
	"bytes"
	"fmt"
	"html"
	"os"
	"path/filepath"
	"slices"
	"strings"
	"testing"

	"dais/packets"
	"dais/packets/internal/fixture"
	"dais/packets/internal/rich"
)

type file struct {
	name string
	data []byte
}

func write(tb testing.TB, name string, data []byte) string {
	tb.Helper()
	path := filepath.Join(tb.TempDir(), name)
	if err := os.WriteFile(path, data, 0o600); err != nil {
		tb.Fatal(err)
	}
	return path
}

func open(tb testing.TB, path string) *packets.Packet {
	tb.Helper()
	p, err := packets.Open(path)
	if err != nil {
		tb.Fatal(err)
	}
	return p
}

func modaq(p *packets.Packet) []byte {
	var out bytes.Buffer
	if err := p.WriteJSON(&out); err != nil {
		panic(err)
	}
	return out.Bytes()
}

// paragraphs types a packet up again, as lines of markup.
func paragraphs(p *packets.Packet) []string {
	lines := []string{"Practice Round", "", "Tossups"}
	for i, t := range p.Tossups {
		if t.Tiebreaker {
			lines = append(lines, "Tiebreaker", "")
		}
		lines = append(lines, fmt.Sprintf("%d. %s", i+1, rich.Markup(t.Question)), "ANSWER: "+rich.Markup(t.Answer), "<"+t.Metadata+">", "")
	}
	lines = append(lines, "Bonuses")
	for i, b := range p.Bonuses {
		lines = append(lines, fmt.Sprintf("%d. %s", i+1, rich.Markup(b.Leadin)))
		for _, part := range b.Parts {
			lines = append(lines, "[10"+part.Difficulty+"] "+rich.Markup(part.Question), "ANSWER: "+rich.Markup(part.Answer))
		}
		lines = append(lines, "<"+b.Metadata+">", "")
	}
	return lines
}

// renderings saves a packet as each type of file.
func renderings(p *packets.Packet) []file {
	lines := paragraphs(p)
	page := "<!DOCTYPE html>"
	for _, l := range lines {
		if strings.HasPrefix(l, "<") {
			l = html.EscapeString(l)
		}
		page += "<p>" + l + "</p>"
	}
	return []file{
		{"round.docx", fixture.Docx(fixture.Paragraphs(lines...), "", "")},
		{"round.txt", []byte(strings.Join(lines, "\n"))},
		{"wrapped.txt", []byte(strings.Join(fixture.Wrap(72, lines...), "\n"))},
		{"round.html", []byte(page)},
		{"round.json", modaq(p)},
		{"round.pdf", typeset(lines, 1)},
		{"columns.pdf", typeset(lines, 2)},
	}
}

// typeset makes a PDF with a running head and page numbers, breaking pages wherever they fill.
func typeset(lines []string, columns int) []byte {
	const rows = 50
	width := 90/columns - 4
	latin := strings.NewReplacer("č", "c", "ć", "c", "ō", "o")
	wrapped := fixture.Wrap(width, strings.Split(latin.Replace(strings.Join(lines, "\n")), "\n")...)
	var pages []string
	for page := range slices.Chunk(wrapped, rows*columns) {
		content := fixture.Draw(40, 760, "Practice Open, Round 3") + fixture.Draw(500, 40, fmt.Sprint(len(pages)+1))
		for i, column := range slices.Collect(slices.Chunk(page, rows)) {
			content += fixture.Draw(float64(40+i*(width+4)*fixture.LetterWidth), 720, column...)
		}
		pages = append(pages, content)
	}
	return fixture.PDF("", "", pages...)
}
