package roster

import (
	"errors"
	"strings"
)

// Row is a row of a spreadsheet that is not a roster.
type Row struct {
	Line  int
	Cells []string
}

// Rows splits a spreadsheet into its rows that are not blank.
func Rows(text string) (all []Row, err error) {
	if strings.ContainsRune(text, 0) {
		return nil, errors.New("it is not text: save it from the spreadsheet as CSV")
	}
	rows, err := splitRows(text)
	for _, r := range rows {
		all = append(all, Row{r.line, r.cells})
	}
	return all, err
}
