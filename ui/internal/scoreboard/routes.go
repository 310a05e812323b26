package scoreboard

import (
	"cmp"
	"embed"
	"net"
	"net/http"
	"net/url"
	"path"
	"strings"
)

//go:embed page
var page embed.FS

// policy allows the page its own files, media and events. Trusted types make the
// browser refuse any code that would treat a name as markup.
const policy = "default-src 'none'; script-src 'self'; style-src 'self'; img-src 'self'; media-src 'self'; frame-src 'self'; connect-src 'self'; " +
	"base-uri 'none'; form-action 'none'; frame-ancestors 'none'; require-trusted-types-for 'script'"

// contentTypes is not left to package mime, which on Windows believes a
// registry that may call JavaScript plain text.
var contentTypes = map[string]string{
	".html": "text/html; charset=utf-8",
	".css":  "text/css; charset=utf-8",
	".js":   "text/javascript; charset=utf-8",
	".svg":  "image/svg+xml",
}

func (s *Server) routes() http.Handler {
	mux := http.NewServeMux()
	mux.Handle("/events", s.events(maxViewers))
	mux.Handle("/"+mediaFolder+"{token}", s.media(maxDownloads))
	mux.HandleFunc("/", serveFile)
	return http.HandlerFunc(func(w http.ResponseWriter, r *http.Request) {
		w.Header().Set("Content-Security-Policy", policy)
		w.Header().Set("X-Content-Type-Options", "nosniff")
		w.Header().Set("Cache-Control", "no-store")
		if r.Method != http.MethodGet {
			w.Header().Set("Allow", http.MethodGet)
			http.Error(w, "The scoreboard is read-only.", http.StatusMethodNotAllowed)
			return
		}
		mux.ServeHTTP(w, r)
	})
}

func serveFile(w http.ResponseWriter, r *http.Request) {
	name := cmp.Or(strings.TrimPrefix(r.URL.Path, "/"), "index.html")
	data, err := page.ReadFile("page/" + name)
	if err != nil {
		http.NotFound(w, r)
		return
	}
	w.Header().Set("Content-Type", contentTypes[path.Ext(name)])
	// A browser that has gone needs no answer.
	_, _ = w.Write(data)
}

// localOnly refuses requests for any host but loopback and the one named. A
// web site could otherwise point its own name at loopback, and read the match.
func localOnly(named string, next http.Handler) http.Handler {
	return http.HandlerFunc(func(w http.ResponseWriter, r *http.Request) {
		host := (&url.URL{Host: r.Host}).Hostname()
		if !strings.EqualFold(host, "localhost") && !strings.EqualFold(host, named) && !net.ParseIP(host).IsLoopback() {
			http.Error(w, "This scoreboard is for its own computer only. To serve the room, give --scoreboard a host.", http.StatusForbidden)
			return
		}
		next.ServeHTTP(w, r)
	})
}
