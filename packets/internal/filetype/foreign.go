package filetype

import (
	"bytes"

	"dais/packets/internal/source"
)

const (
	resave     = "open it in a word processor and save it as .docx"
	askForText = "ask for the .docx or PDF that it was made from"
	// compoundFile starts an old Office file, and a new one that is encrypted.
	compoundFile = "\xd0\xcf\x11\xe0"
	// encryptedStream is the name of the latter's stream, in UTF-16.
	encryptedStream = "E\x00n\x00c\x00r\x00y\x00p\x00t\x00e\x00d\x00P\x00a\x00c\x00k"
)

var signatures = []struct{ start, name, cure string }{
	{compoundFile, "an old Word .doc", resave},
	{`{\rtf`, "an RTF file", resave},
	{"\xffWPC", "a WordPerfect file", resave},
	{"\x89PNG", "a picture", askForText},
	{"\xff\xd8\xff", "a picture", askForText},
	{"GIF8", "a picture", askForText},
	{"\x1f\x8b", "a compressed archive", "unpack it and open one round"},
	{"Rar!\x1a", "a compressed archive", "unpack it and open one round"},
	{"7z\xbc\xaf", "a compressed archive", "unpack it and open one round"},
}

// foreign refuses, by name, the types that are mistaken for a packet.
func foreign(data []byte) error {
	if bytes.HasPrefix(data, []byte(compoundFile)) && bytes.Contains(data, []byte(encryptedStream)) {
		return source.ErrPassword
	}
	for _, s := range signatures {
		if bytes.HasPrefix(data, []byte(s.start)) {
			return source.Refusal{Cause: "it is " + s.name, Cure: s.cure}
		}
	}
	return nil
}
