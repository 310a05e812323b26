// Package docx reads the body of a Word file. Headers, footers and comments
// are parts of their own, and are never opened.
package docx

import (
	"archive/zip"
	"bytes"
	"path"
	"strings"

	"dais/packets/internal/source"
)

// Read returns the lines of a .docx file.
func Read(data []byte) ([]source.Line, error) {
	archive, err := zip.NewReader(bytes.NewReader(data), int64(len(data)))
	if archive == nil && err != nil {
		return nil, errDamaged
	}
	name, err := mainPart(archive)
	if err != nil {
		return nil, err
	}
	var parts [3]*node
	for i, name := range []string{name, path.Join(path.Dir(name), "styles.xml"), path.Join(path.Dir(name), "numbering.xml")} {
		if parts[i], err = readPart(archive, name); err != nil {
			return nil, err
		}
	}
	body := parts[0].child("body")
	if body == nil {
		return nil, otherArchive(archive)
	}
	r := reader{styles: readStyles(parts[1]), numbering: readNumbering(parts[2])}
	r.walk(body, look{})
	r.endLine()
	return r.lines, nil
}

// mainPart finds the document, which Word on the web names document2.xml.
func mainPart(archive *zip.Reader) (string, error) {
	relationships, err := readPart(archive, "_rels/.rels")
	for _, r := range relationships.all("Relationship") {
		if strings.HasSuffix(r.attr("Type"), "/officeDocument") {
			return strings.TrimPrefix(r.attr("Target"), "/"), nil
		}
	}
	return "word/document.xml", err
}

// otherArchive names the zip files that people mistake for a packet.
func otherArchive(archive *zip.Reader) error {
	const export = "open it and save it as .docx or PDF"
	for _, f := range archive.File {
		switch {
		case f.Name == "META-INF/manifest.xml", f.Name == "mimetype":
			return source.Refusal{Cause: "it is an OpenDocument or EPUB file", Cure: export}
		case strings.HasSuffix(f.Name, ".iwa"), f.Name == "Index.zip":
			return source.Refusal{Cause: "it is an Apple Pages file", Cure: export}
		case strings.HasPrefix(f.Name, "xl/"), strings.HasPrefix(f.Name, "ppt/"):
			return source.Refusal{Cause: "it is a spreadsheet or a slide show", Cure: "copy its questions into a .docx or text file"}
		case strings.HasPrefix(f.Name, "word/"):
			return errDamaged
		}
	}
	return source.Refusal{Cause: "it is a zip archive, not a packet", Cure: "unzip it and open one round"}
}
