package results

import (
	"dais/game/results/internal/files"
	"dais/game/results/internal/roster"
	"dais/packets"
)

// Row is a spreadsheet's row that is not blank: its Line in the file, and its Cells, cleaned.
type Row = roster.Row

// OpenSheet reads a CSV file with any separator and encoding that a roster may have.
func OpenSheet(path string) (rows []Row, err error) {
	data, err := files.Read(path)
	if err == nil {
		rows, err = roster.Rows(packets.Decode(data))
	}
	if err != nil {
		return nil, files.Named(path, err)
	}
	return rows, nil
}
