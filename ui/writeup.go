package ui

import (
	"fmt"
	"os"
	"path/filepath"
	"strings"

	tea "github.com/charmbracelet/bubbletea"

	"dais/game/report"
	"dais/packets"
	"dais/ui/internal/flow"
	"dais/ui/internal/prefs"
	"dais/ui/internal/theme"
	"dais/ui/internal/widget"
)

// writeUpPage fills the screen, without the teams' names or the score, so that
// the laptop itself can be shown to the director.
type writeUpPage struct {
	widget.Page
	match *match
	n     int
	// saved says what became of the text file.
	saved string
}

func (m *match) writeUp(n int) *writeUpPage {
	return &writeUpPage{match: m, n: n, Page: widget.Page{Heading: "For the director", Rows: func(width int) []string {
		return flow.Paragraph(strings.Join(report.WriteUp(m.shown, n), "\n"), width, theme.Plain)
	}}}
}

func (p *writeUpPage) View(width, height int) []string {
	saved := flow.Paragraph(packets.Clean(p.saved), width, theme.Accent)
	return append(p.Page.View(width, height-len(saved)), saved...)
}

func (p *writeUpPage) Hints() []widget.Hint {
	return append([]widget.Hint{{Key: "s", Does: "save as a text file"}}, p.Page.Hints()...)
}

func (p *writeUpPage) Key(k tea.KeyMsg) bool {
	if keyName(k) == "s" {
		p.saved = p.save()
		return false
	}
	if !p.Page.Key(k) {
		return false
	}
	p.match.openProtest(p.n)
	return true
}

// save names the file by the time, since the game's own name has the teams in it.
func (p *writeUpPage) save() string {
	m := p.match
	path := filepath.Join(filepath.Dir(m.table.Path()), fmt.Sprintf("protest-%d_%s.txt", p.n, m.app.now().Format("2006-01-02_150405")))
	if err := os.WriteFile(path, []byte(strings.Join(report.WriteUp(m.shown, p.n), "\n")+"\n"), 0o600); err != nil {
		return fmt.Sprintf("It is not saved (%v): `dais show GAME --protests` prints it.", err)
	}
	return "Saved as " + prefs.Absolute(path)
}
