package packets_test

import (
	"encoding/json"
	"os"
	"path/filepath"
	"testing"

	"dais/packets"
)

// BenchmarkOpen opens the demo packet as each type of file, and every packet
// in the folder that DAIS_PACKETS names. The targets are 50 ms for a .docx and
// 500 ms for a PDF.
func BenchmarkOpen(b *testing.B) {
	var paths []string
	for _, f := range renderings(packets.Demo()) {
		paths = append(paths, write(b, f.name, f.data))
	}
	if dir := os.Getenv("DAIS_PACKETS"); dir != "" {
		more, err := filepath.Glob(filepath.Join(dir, "*"))
		if err != nil {
			b.Fatal(err)
		}
		paths = append(paths, more...)
	}
	for _, path := range paths {
		b.Run(filepath.Base(path), func(b *testing.B) {
			// The first opening also starts the PDF engine.
			if _, err := packets.Open(path); err != nil {
				b.Skip(err)
			}
			for b.Loop() {
				open(b, path)
			}
		})
	}
}

func BenchmarkDemo(b *testing.B) {
	for b.Loop() {
		packets.Demo()
	}
}

// BenchmarkKeyPath is what the console asks of a tossup on each key.
func BenchmarkKeyPath(b *testing.B) {
	tossup := packets.Demo().Tossups[0]
	for b.Loop() {
		tossup.Question.Words([]string{"(*)"})
		packets.SplitAnswer(tossup.Answer)
	}
}

func BenchmarkLoadStored(b *testing.B) {
	stored, err := json.Marshal(packets.Demo())
	if err != nil {
		b.Fatal(err)
	}
	for b.Loop() {
		if err := json.Unmarshal(stored, new(packets.Packet)); err != nil {
			b.Fatal(err)
		}
	}
}
