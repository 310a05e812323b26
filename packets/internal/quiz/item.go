package quiz

import (
	"net/url"
	"time"
)

// Item is one piece of a question's or an answer's content.
type Item struct {
	Kind ItemKind `json:"kind,omitempty"`
	// Lines is the text of a TextItem. Every other kind has Media.
	Lines     []string  `json:"lines,omitempty"`
	Media     Media     `json:"media,omitzero"`
	Placement Placement `json:"placement,omitempty"`
	// Duration is 0 where the package gives none.
	Duration time.Duration `json:"duration,omitempty"`
	// WithNext plays the item together with the next: waitForFinish is false.
	WithNext bool `json:"withNext,omitempty"`
}

// ItemKind is the medium of an item.
type ItemKind string

// The kinds of item.
const (
	TextItem  ItemKind = ""
	ImageItem ItemKind = "image"
	AudioItem ItemKind = "audio"
	VideoItem ItemKind = "video"
	HTMLItem  ItemKind = "html"
)

// Placement is where an item is played.
type Placement string

// The placements.
const (
	OnScreen     Placement = ""
	ByHost       Placement = "replic"
	InBackground Placement = "background"
)

// Media names a file in the package or on the web. One with neither an Entry
// nor a URL is missing.
type Media struct {
	// Name is for display: a file's name with no folder, or the URL.
	Name string `json:"name,omitempty"`
	// Entry finds the file in the archive. It is escaped, so cleaning cannot change it.
	Entry string `json:"entry,omitempty"`
	// URL is always http or https.
	URL string `json:"url,omitempty"`
}

// Packaged reports whether the file is in the package.
func (m Media) Packaged() bool { return m.Entry != "" }

// Missing reports whether the file is named but cannot be had.
func (m Media) Missing() bool { return m.Name != "" && m.Entry == "" && m.URL == "" }

// IsWebAddress keeps file:, javascript: and the like from reaching a browser.
func IsWebAddress(s string) bool {
	u, err := url.Parse(s)
	return err == nil && (u.Scheme == "http" || u.Scheme == "https") && u.Host != ""
}
