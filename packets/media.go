package packets

import (
	"cmp"
	"fmt"
	"io"
	"io/fs"

	"dais/packets/internal/siq"
)

// ErrPackageMoved says that a show's package is no longer at its Path, or no
// longer holds the media that it did.
var ErrPackageMoved = siq.ErrMoved

// OpenMedia opens a packaged file of a show, straight from its package and in
// constant memory. Each call returns a reader of its own, to be closed. For
// media that is missing or on the web, the error is [fs.ErrNotExist].
func OpenMedia(s *Show, m Media) (io.ReadSeekCloser, error) {
	if !m.Packaged() {
		return nil, openError{m.Name, fmt.Errorf("%w in the package", fs.ErrNotExist)}
	}
	file, err := siq.OpenMedia(s.Path, m.Entry)
	if err != nil {
		return nil, openError{cmp.Or(s.Path, m.Name), err}
	}
	return file, nil
}
