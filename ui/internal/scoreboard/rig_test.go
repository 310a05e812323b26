package scoreboard

import (
	"bufio"
	"encoding/json"
	"io"
	"net/http"
	"strings"
	"sync/atomic"
	"testing"
	"time"

	"dais/game"
	"dais/game/table"
	"dais/packets"
	"dais/ui/internal/wiring"
)

const owlsAndFoxes = `START format=naqt team="Owls: Ada, Ben" team="Foxes: Cy, Di"`

// hall is a table and its scoreboard, whose time passes only when a test says so.
type hall struct {
	*testing.T
	server  *Server
	table   *table.Table
	elapsed atomic.Int64
}

func newHall(t *testing.T) *hall {
	h := &hall{T: t}
	h.serve("0")
	return h
}

func (h *hall) now() time.Time { return time.Unix(1e9, h.elapsed.Load()) }

func (h *hall) pass(d time.Duration) { h.elapsed.Add(int64(d)) }

func (h *hall) must(err error) {
	if h.Helper(); err != nil {
		h.Fatal(err)
	}
}

func (h *hall) serve(address string) {
	h.Helper()
	var err error
	h.server, err = start(address, h.now)
	h.must(err)
	h.Cleanup(h.server.Close)
}

func (h *hall) address() string { return strings.TrimPrefix(h.server.URL(), "http://") }

// open starts a match. Any packet that it names is the built-in one.
func (h *hall) open(startCommand string) {
	h.Helper()
	config := wiring.Table()
	config.Now = h.now
	config.Packet = func(string) (*packets.Packet, error) { return packets.Demo(), nil }
	h.table = table.New(config)
	_, err := h.table.Run(startCommand)
	h.must(err)
	h.attach()
}

func (h *hall) attach() {
	h.table.Listen(h.server.Hear)
	h.server.Publish()
}

func (h *hall) play(commands ...string) {
	h.Helper()
	for _, c := range commands {
		if _, err := h.table.Run(c); err != nil {
			h.Fatalf("%s: %v", c, err)
		}
		h.server.Publish()
	}
}

// request makes a request under a Host header, or the usual one for "".
func (h *hall) request(method, path, host string) *http.Response {
	h.Helper()
	request, err := http.NewRequestWithContext(h.Context(), method, h.server.URL()+path, nil)
	h.must(err)
	request.Host = host
	response, err := http.DefaultClient.Do(request)
	h.must(err)
	h.Cleanup(func() { _ = response.Body.Close() })
	return response
}

func (h *hall) get(path string) string {
	h.Helper()
	body, err := io.ReadAll(h.request(http.MethodGet, path, "").Body)
	h.must(err)
	return string(body)
}

// viewer reads the event stream.
type viewer struct {
	*hall
	body  io.Closer
	lines *bufio.Reader
}

// received is an event as a page gets it.
type received struct {
	Match *game.Message
	Clock *game.Clock
	Media links
	raw   string
}

func (h *hall) join() viewer {
	h.Helper()
	response := h.request(http.MethodGet, "/events", "")
	if response.StatusCode != http.StatusOK {
		h.Fatalf("a viewer got %s", response.Status)
	}
	return viewer{h, response.Body, bufio.NewReader(response.Body)}
}

func (v viewer) next() (r received) {
	v.Helper()
	for r.raw == "" {
		line, err := v.lines.ReadString('\n')
		v.must(err)
		r.raw = strings.TrimSpace(strings.TrimPrefix(line, "data:"))
	}
	v.must(json.Unmarshal([]byte(r.raw), &r))
	return r
}

// nextAfter skips any heartbeats, which repeat the last state.
func (v viewer) nextAfter(last received) received {
	v.Helper()
	for range 3 {
		if r := v.next(); r.raw != last.raw {
			return r
		}
	}
	v.Fatalf("the viewer is left with %s", last.raw)
	return last
}

// glance is what a viewer who joins now gets first.
func (h *hall) glance() received {
	h.Helper()
	v := h.join()
	defer func() { h.must(v.body.Close()) }()
	return v.next()
}
