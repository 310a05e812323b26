package table

// Bytes is what the game file should hold, whether or not saving has failed,
// and nil for a game that is not being saved. Later commands only add to it, so
// another goroutine may read what it returns, but nobody may change that.
func (t *Table) Bytes() []byte {
	if t.file == nil {
		return nil
	}
	return t.file.Bytes()
}
