package ui

import (
	"errors"
	"fmt"
	"os"
	"path/filepath"
	"strings"

	"dais/game/results"
	"dais/game/table"
	"dais/packets"
	"dais/ui/internal/flow"
	"dais/ui/internal/prefs"
	"dais/ui/internal/theme"
)

// handIn is a finished game on its way to the stats room.
type handIn struct {
	// path is the latest export, and stamp the game as it was then.
	path  string
	stamp results.Stamp
	// report is what a stats program would say of the game, at revision checked.
	report  results.Report
	checked int
}

// findExport looks for this game's export where it was last written, and where it would go.
func (m *match) findExport(remembered string) {
	for _, path := range []string{remembered, results.FileName(m.table)} {
		if stamp, err := results.ReadStamp(path); err == nil && stamp.ID == results.StampOf(m.table).ID {
			m.handIn.path, m.handIn.stamp = prefs.Absolute(path), stamp
			return
		}
	}
}

// export writes the QBJ, or a scoresheet to print for a game that QBJ cannot
// hold. It goes where the last one did, else in the current folder, else beside the game.
func (m *match) export() {
	var failures error
	for _, dir := range []string{filepath.Dir(m.handIn.path), filepath.Dir(m.table.Path())} {
		path, err := m.exportTo(dir)
		if failures = errors.Join(failures, err); err == nil {
			m.handIn.path, m.handIn.stamp = prefs.Absolute(path), results.StampOf(m.table)
			m.app.remember()
			m.tell("Wrote " + m.handIn.path)
			return
		}
	}
	m.refuse(failures)
}

func (m *match) exportTo(dir string) (path string, err error) {
	kind := results.QBJ
	if m.sheet.Scoring == nil {
		kind = results.HTML
	}
	name := strings.TrimSuffix(results.FileName(m.table), ".qbj")
	path = filepath.Join(dir, name+"."+string(kind))
	// The same teams may meet twice with no round given, and another game's result must survive.
	for n := 2; !m.mayReplace(path); n++ {
		path = filepath.Join(dir, fmt.Sprintf("%s_%d.%s", name, n, kind))
	}
	path, _, err = results.Export{As: kind, Games: []*table.Table{m.table}}.Save(path)
	return path, err
}

func (m *match) mayReplace(path string) bool {
	if _, err := os.Lstat(path); err != nil || prefs.Absolute(path) == m.handIn.path {
		return true
	}
	stamp, err := results.ReadStamp(path)
	return err == nil && stamp.ID == results.StampOf(m.table).ID
}

// exportAlert is for a game that was corrected after its result was handed in.
func (m *match) exportAlert() string {
	if m.handIn.path == "" || !m.isReallyOver() || m.handIn.stamp == results.StampOf(m.table) {
		return ""
	}
	return "The game has changed since it was exported: " + m.keyFor("e") + " exports it again."
}

// checkRows says what the stats room would object to, while the teams are still at the table.
func (m *match) checkRows(width int) (rows []string) {
	h := &m.handIn
	if h.checked != m.table.Revision() {
		// A game that QBJ cannot hold has nothing to be checked.
		h.report, _ = results.Check(m.table, m.app.roster.Roster)
		h.checked = m.table.Revision()
	}
	for _, p := range h.report.Errors {
		rows = append(rows, flow.Paragraph(packets.Clean("✗ Stats will refuse this: "+p.String()), width, theme.Wrong)...)
	}
	for _, p := range h.report.Warnings {
		rows = append(rows, flow.Paragraph(packets.Clean("Stats will warn: "+p.String()), width, theme.Accent)...)
	}
	return rows
}
