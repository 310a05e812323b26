package cli

import (
	"bufio"
	"bytes"
	"errors"
	"fmt"
	"io"
	"iter"
	"os"
	"strings"

	"dais/packets"
)

// script yields lines as UTF-8, however they were saved.
type script = iter.Seq2[string, error]

// maxLine is far above any command, and stops a file that is not a script.
const maxLine = 4 << 20

func fileLines(path string) (script, error) {
	file, err := os.Open(path)
	if err != nil {
		return nil, fmt.Errorf("the script cannot be read (%w): check its name", err)
	}
	return func(yield func(string, error) bool) {
		streamLines(file)(yield)
		// Nothing was written, so nothing can be lost.
		_ = file.Close()
	}, nil
}

// streamLines yields each line as soon as it has come, since the writer may be
// waiting for its response.
func streamLines(r io.Reader) script {
	return func(yield func(string, error) bool) {
		in := bufio.NewReader(r)
		if isUTF16(in) {
			data, err := io.ReadAll(in)
			if err != nil {
				yield("", err)
				return
			}
			in = bufio.NewReader(strings.NewReader(packets.Decode(data)))
		}
		scanner := bufio.NewScanner(in)
		scanner.Buffer(nil, maxLine)
		for scanner.Scan() {
			// Decode turns a lone carriage return into a line end too. The one
			// left over from \r\r\n must not count as another line.
			text := packets.Decode(bytes.TrimSuffix(scanner.Bytes(), []byte("\r")))
			for line := range strings.SplitSeq(text, "\n") {
				if !yield(line, nil) {
					return
				}
			}
		}
		if err := scanner.Err(); errors.Is(err, bufio.ErrTooLong) {
			yield("", errors.New("a line of the script is over 4 MB: check that this is the right file"))
		} else if err != nil {
			yield("", fmt.Errorf("the script cannot be read (%w): name a text file", err))
		}
	}
}

func isUTF16(in *bufio.Reader) bool {
	// A script too short for this has no command in UTF-16.
	start, _ := in.Peek(2)
	return bytes.Equal(start, []byte("\xff\xfe")) || bytes.Equal(start, []byte("\xfe\xff")) || bytes.IndexByte(start, 0) >= 0
}
