package director

import (
	"context"
	"fmt"
	"time"

	"github.com/nats-io/nats.go/jetstream"

	"dais/ui/internal/hq/archive"
	"dais/ui/internal/hq/wire"
)

// intake moves chunks from JetStream to the archive. The stream holds them
// while HQ is busy, or down behind an outside server. It is read from its start
// on each connection, which is safe because a chunk that comes twice adds nothing.
type intake struct {
	hq      *HQ
	stream  jetstream.Stream
	reading jetstream.ConsumeContext
	chunks  chan jetstream.Msg
	// done is the stream's last message that is on the disk, and purged the last that it has dropped.
	done, purged uint64
}

func (h *HQ) openIntake(ctx context.Context) (*intake, error) {
	const batch = 256
	in := &intake{hq: h, chunks: make(chan jetstream.Msg, batch)}
	return in, in.attach(ctx)
}

func (in *intake) attach(ctx context.Context) error {
	const patience, mostHeld, longestHeld, prefetch = 15 * time.Second, 100_000, 7 * 24 * time.Hour, 64
	js, err := jetstream.New(in.hq.post.conn)
	if err != nil {
		return err
	}
	asking, cancel := context.WithTimeout(ctx, patience)
	defer cancel()
	if in.stream, err = js.CreateOrUpdateStream(asking, jetstream.StreamConfig{
		Name: in.hq.secret.Name(), Subjects: []string{string(in.hq.secret.Chunks())},
		MaxMsgs: mostHeld, MaxAge: longestHeld, MaxMsgSize: wire.MaxMessage,
	}); err != nil {
		return err
	}
	consumer, err := in.stream.OrderedConsumer(asking, jetstream.OrderedConsumerConfig{})
	if err != nil {
		return err
	}
	in.done, in.purged = 0, 0
	in.reading, err = consumer.Consume(func(m jetstream.Msg) {
		select {
		case in.chunks <- m:
		case <-ctx.Done():
		}
	}, jetstream.PullMaxMessages(prefetch))
	return err
}

func (in *intake) detach() {
	if in.reading != nil {
		in.reading.Stop()
		in.reading = nil
	}
}

func (in *intake) run(ctx context.Context) {
	defer in.detach()
	tick := time.NewTicker(wire.Beat)
	defer tick.Stop()
	for {
		select {
		case <-ctx.Done():
			return
		case m := <-in.chunks:
			in.store(m)
		case <-in.hq.post.reconnected:
			in.detach()
			in.tend(ctx)
		case <-tick.C:
			in.tend(ctx)
		}
	}
}

// tend attaches again after an outage, and otherwise drops from the stream what is stored.
func (in *intake) tend(ctx context.Context) {
	switch {
	case !in.hq.post.conn.IsConnected():
		in.hq.complain(fmt.Errorf("the NATS server at %s cannot be reached: rooms play on, and catch up when it is back", in.hq.post.address))
	case in.reading == nil:
		in.hq.complain(in.attach(ctx))
	case in.done > in.purged:
		asking, cancel := context.WithTimeout(ctx, wire.Beat)
		defer cancel()
		if in.stream.Purge(asking, jetstream.WithPurgeSequence(in.done+1)) == nil {
			in.purged = in.done
		}
	}
}

// delivery is a receipt that waits for the disk.
type delivery struct {
	to      wire.Laptop
	run     wire.Run
	receipt wire.Receipt
}

// store takes a chunk and all that are waiting behind it, and syncs them together.
func (in *intake) store(first jetstream.Msg) {
	h, batch := in.hq, []jetstream.Msg{first}
	for range len(in.chunks) {
		batch = append(batch, <-in.chunks)
	}
	var deliveries []delivery
	var failed error
	for _, m := range batch {
		from, u, err := h.end.Open(h.secret.Chunks(), m.Data())
		name, errName := wire.RoomName(u.Room)
		if err != nil || errName != nil || u.Chunk == nil {
			continue
		}
		receipt, err := h.archive.Put(archive.Owner{Room: name, Laptop: from}, u.Stamp.Run, *u.Chunk)
		if err != nil {
			failed = err
			continue
		}
		deliveries = append(deliveries, delivery{from, u.Stamp.Run, receipt})
	}
	committed, err := h.archive.Commit()
	if err != nil {
		failed, deliveries = err, nil
	}
	if failed != nil {
		h.complain(fmt.Errorf("HQ cannot store a game, which its room keeps and sends again (%w): make room on the disk", failed))
	} else if meta, err := batch[len(batch)-1].Metadata(); err == nil {
		in.done = meta.Sequence.Stream
	}
	h.acknowledge(committed, deliveries)
}

func (h *HQ) acknowledge(committed archive.Committed, deliveries []delivery) {
	h.mu.Lock()
	for _, id := range committed.Games {
		h.grown[id] = true
	}
	for _, text := range committed.Notices {
		h.notice(text)
	}
	h.mu.Unlock()
	signal(h.unread)
	for _, d := range deliveries {
		// Each takes the lock for itself, so that reports are not kept from the panel.
		h.mu.Lock()
		if l := h.laptop(d.to, d.run); l != nil {
			h.send(l, wire.Down{Receipts: []wire.Receipt{d.receipt}})
		}
		h.mu.Unlock()
	}
}
