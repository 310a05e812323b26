package wire

import (
	"fmt"
	"net/url"
	"slices"
	"strconv"
	"strings"
	"time"

	"github.com/nats-io/nats.go"
)

// Address is a NATS server's: HQ's own, or an outside one.
type Address struct{ url *url.URL }

// ParseAddress reads HOST, HOST:PORT or a NATS URL.
func ParseAddress(typed string) (Address, error) {
	full := strings.TrimSpace(typed)
	if !strings.Contains(full, "://") {
		full = "nats://" + full
	}
	u, err := url.Parse(full)
	if err == nil && u.Port() != "" {
		_, err = strconv.ParseUint(u.Port(), 10, 16)
	}
	if err != nil || u.Hostname() == "" || !slices.Contains([]string{"nats", "tls", "ws", "wss"}, u.Scheme) {
		return Address{}, fmt.Errorf("%q is not an address: write HOST:PORT as HQ shows it, or nats://HOST:PORT", typed)
	}
	return Address{u}, nil
}

// URL is the address with any password.
func (a Address) URL() string { return a.url.String() }

// HasLogin reports whether the address says how to get in.
func (a Address) HasLogin() bool { return a.url.User != nil }

// String is the address to show, without a password or a token.
func (a Address) String() string {
	shown := *a.url
	shown.User = nil
	return strings.TrimPrefix(shown.String(), "nats://")
}

// Persistence is the options of a connection that never gives up. Nothing is
// buffered while it is down, since both sides say again whatever was missed.
func Persistence() []nats.Option {
	return []nats.Option{
		nats.MaxReconnects(-1), nats.IgnoreAuthErrorAbort(), nats.ReconnectBufSize(-1),
		nats.ReconnectWait(Beat / 8), nats.ReconnectJitter(Beat/8, Beat/8),
		nats.PingInterval(2 * Beat), nats.FlusherTimeout(5 * time.Second),
		// The default prints on standard error, across the screen.
		nats.ErrorHandler(func(*nats.Conn, *nats.Subscription, error) {}),
	}
}
