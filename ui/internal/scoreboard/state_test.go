package scoreboard

import (
	"encoding/json"
	"io/fs"
	"strings"
	"testing"
	"time"

	"dais/game"
	"dais/packets"
)

// wantWhole compares an event with what the table would tell a new listener.
func (h *hall) wantWhole(after string, got received) {
	h.Helper()
	var want []byte
	h.table.Listen(func(m game.Message) {
		if m.Type == game.MessageSnapshot {
			m.Clock = nil
			want, _ = json.Marshal(m)
		}
	})
	if text, _ := json.Marshal(got.Match); string(text) != string(want) {
		h.Errorf("after %s a viewer has\n%s\nwant\n%s", after, text, want)
	}
}

func TestViewersFollowCorrections(t *testing.T) {
	h := newHall(t)
	v := h.join()
	last := v.next()
	if last.Match != nil {
		t.Errorf("before any match a viewer got %s", last.raw)
	}
	h.open(owlsAndFoxes)
	last = v.nextAfter(last)
	for _, step := range []struct {
		command     string
		owls, foxes int
	}{
		{"BUZZ Ada", 0, 0}, {"NEG", -5, 0}, {"UNDO", 0, 0}, {"RIGHT 15", 15, 0}, {"BONUS 20", 35, 0},
		{"AMEND 4 BONUS 30", 45, 0}, {"AMEND 2 BUZZ Cy", 0, 45}, {"UNDO", 45, 0}, {"REDO", 0, 45},
		{`AMEND 1 START team="Hawks: Ada, Ben" team="Foxes: Cy, Di"`, 0, 45}, {"ENDGAME", 0, 45},
	} {
		h.play(step.command)
		last = v.nextAfter(last)
		if teams := last.Match.Teams; teams[0].Score != step.owls || teams[1].Score != step.foxes {
			t.Errorf("after %s a viewer has %s", step.command, last.raw)
		}
		h.wantWhole(step.command, last)
		h.wantWhole(step.command+" and joining", h.glance())
	}
	h.open(`START format=acf team="Elks: Jo" team="Yaks: Mo"`)
	last = v.nextAfter(last)
	if h.wantWhole("the next match", last); last.Clock != nil {
		t.Errorf("an untimed match kept the last one's clock: %s", last.raw)
	}
}

func TestNobodySeesHalfACommand(t *testing.T) {
	h := newHall(t)
	h.open(owlsAndFoxes)
	h.play("BUZZ Ada")
	before := h.glance()
	var during []received
	h.table.Listen(func(game.Message) { during = append(during, h.glance()) })
	h.play("NEG")
	if len(during) < 3 {
		t.Fatalf("a neg sent only %d messages", len(during))
	}
	for _, r := range during {
		if r.raw != before.raw {
			t.Errorf("in the middle of a command a viewer got %s", r.raw)
		}
	}
}

func TestLateJoinerGetsTheTimeLeft(t *testing.T) {
	h := newHall(t)
	h.open(owlsAndFoxes)
	want := func(left time.Duration, running bool) {
		t.Helper()
		if c := h.glance().Clock; c.Left() != left || c.Running != running {
			t.Errorf("the clock is %+v, want %v and running %v", c, left, running)
		}
	}
	h.play("CLOCK set 5:00", "CLOCK start")
	h.pass(time.Minute)
	h.play("BUZZ Ada")
	h.pass(time.Minute)
	want(3*time.Minute, true)
	h.play("CLOCK stop")
	h.pass(time.Minute)
	want(3*time.Minute, false)
	h.play("CLOCK start")
	h.pass(time.Hour)
	want(0, false)
}

func TestNothingSecretIsServed(t *testing.T) {
	h := newHall(t)
	h.open(`START format=acf packet=demo team="Owls: Ada, Ben" team="Foxes: Cy, Di"`)
	secrets := map[string]bool{"Quillon": true, "Xanthe": true, "Zebedee": true}
	var served strings.Builder
	play := func(commands ...string) {
		for _, c := range commands {
			h.play(c)
			served.WriteString(h.glance().raw)
			for _, p := range h.table.View().Reading.Passages {
				addPhrases(secrets, p.Text)
				addPhrases(secrets, p.Answer)
			}
		}
	}
	play("PLAN SUBSTITUTE 1 Zebedee", "BUZZ Cy", "NEG", "PROTEST answer=Quillon Xanthe heard it", "BUZZ Ada", "RIGHT", "BONUS 0 0 0")
	for h.table.View().Phase != game.PhaseOver {
		switch v := h.table.View(); {
		case v.Phase == game.PhaseBreak:
			play("PROCEED")
		case v.Cycle%2 == 0 && v.Cycle < 20:
			play("BUZZ Di", "RIGHT", "RIGHT", "WRONG", "WRONG")
		case v.Cycle < 20:
			play("BUZZ Ben", "RIGHT", "BONUS 10 0 0")
		default:
			play("ENDTOSSUP")
		}
	}
	if !h.glance().Match.Provisional || len(secrets) < 500 {
		t.Fatalf("the match read %d phrases, and ended as %s", len(secrets), h.glance().raw)
	}
	play("PLAN RESOLVE 1 denied", "RESOLVE 1 upheld rejected", "BONUS 10 10 0")

	h.must(fs.WalkDir(page, "page", func(path string, entry fs.DirEntry, err error) error {
		if err == nil && !entry.IsDir() {
			served.WriteString(h.get(strings.TrimPrefix(path, "page")))
		}
		return err
	}))
	for secret := range secrets {
		if strings.Contains(served.String(), secret) {
			t.Errorf("%q was served", secret)
		}
	}
}

// addPhrases adds a text, its main clause, and each run of four words in it.
func addPhrases(to map[string]bool, text packets.Text) {
	main, _, _ := strings.Cut(text.String(), " [")
	// A very short answer could turn up in the page's code by chance.
	if len(main) > 6 {
		to[main] = true
	}
	words := strings.Fields(text.String())
	for i := 0; i+4 <= len(words); i++ {
		to[strings.Join(words[i:i+4], " ")] = true
	}
}
