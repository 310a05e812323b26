package table

import "dais/game/internal/gamefile"

// Reader returns a Read for many files, which decodes only once a packet that
// several of them hold. It can be called from any number of goroutines.
func Reader(config Config) func(path string) (*Table, error) {
	var shared gamefile.Shared
	return func(path string) (*Table, error) {
		contents, err := shared.Read(path)
		if err != nil || len(contents.Records) == 0 {
			// Read words the failure.
			return Read(path, config)
		}
		return restore(path, contents, config)
	}
}
