// Package page is what the HTML exports share: a frame and a style that need no other file.
package page

import (
	_ "embed"
	"html/template"
)

var (
	//go:embed frame.html
	frame string
	//go:embed style.css
	style string
)

// New returns a whole page from a source that defines "title" and "body".
// It panics on a fault, since sources are part of the program.
func New(source string) *template.Template {
	funcs := template.FuncMap{"style": func() template.CSS { return template.CSS(style) }}
	return template.Must(template.Must(template.New("page").Funcs(funcs).Parse(frame)).Parse(source))
}
