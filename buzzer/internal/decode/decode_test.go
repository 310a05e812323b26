package decode_test

import (
	"slices"
	"strings"
	"testing"
	"time"

	"dais/buzzer/internal/decode"
	"dais/buzzer/internal/spec"
)

func load(t testing.TB, name string) *spec.Spec {
	t.Helper()
	s, err := spec.Load(name)
	if err != nil {
		t.Fatal(err)
	}
	return s
}

func feed(s *spec.Spec, gap time.Duration, reads ...string) (signals []decode.Signal) {
	d := s.NewDecoder()
	for i, read := range reads {
		signals = append(signals, d.Feed([]byte(read), time.Unix(1, 0).Add(time.Duration(i)*gap))...)
	}
	return signals
}

func buttons(signals []decode.Signal) (pressed []int) {
	for _, signal := range signals {
		if signal.Kind == decode.Press {
			pressed = append(pressed, signal.Button)
		}
	}
	return pressed
}

const firmataIdle = "\x90\x7c\x01\x91\x03\x00"

var transcripts = []struct {
	profile, bytes string
	want           []int
}{
	{"default", "3\n4\r5\r\n 06 \n\n12\n7", []int{3, 4, 5, 6, 12}},
	{"default", "0\n33\nv2\n2 3\n+3\n٣\n" + strings.Repeat("x", 257) + "3\n", nil},
	{"beopardy", "A\r\n3\r\n?\r\n7\r\n", []int{3}},
	{"hengkp", "READY\r\nTIMING:T1:850\r\nWINNER:3\r\n", []int{3}},
	{"elmikosch", "Buzzer 2 pressed and locked in\r\nBUZZ 2\r\nDISCONNECT:2\r\nSystem locked, ignoring press from buzzer 3\r\n", []int{2}},
	{"rpi-gameshow", "\r\nRESET OK\r\nSWITCH 2 PRESSED\r\nSWITCH 2 RELEASED (down 140 mS)\r\nLED 0001000 OK\r\n", []int{2}},
	{"pico", "Buzzer 5 from Team 2 pressed at 81234\r\nPlaying sound: team2.mp3\r\n", []int{5}},
	{"buzzui", "\x31\x71\x30\x71\x39", []int{1, 10, 9}},
	{"ystv", "HB1ZHB2Z\r\nHBHB1Z1ZHB0Z", []int{1, 2, 1}},
	{"simulator", "\x32\r\n\x38", []int{2, 8}},
	{"firmata", "\xf9\x02\x05\xf0\x79\x02\x05\xf7" + firmataIdle + "\x90\x78\x01\x90\x78\x00\x91\x01\x00", []int{1, 6, 8}},
	// Held from the start, then let go and pressed.
	{"firmata", "\x90\x78\x01\x90\x78\x01\x90\x7c\x01\x90\x78\x01", []int{1}},
	// A torn report, another port's, an analog reading, and a restart.
	{"firmata", firmataIdle + "\x90\x00\x90\x7c\x01\x92\x00\x00\xe0\x00\x00\xf9\x02\x05\x90\x00\x00", nil},
	// Two true ties go to different buttons.
	{"firmata", strings.Repeat(firmataIdle+"\x90\x38\x01", 2), []int{1, 5, 5, 1}},
}

func TestTranscriptsSplitAtEveryByte(t *testing.T) {
	for _, test := range transcripts {
		s := load(t, test.profile)
		for cut := range len(test.bytes) + 1 {
			if got := buttons(feed(s, time.Millisecond, test.bytes[:cut], test.bytes[cut:])); !slices.Equal(got, test.want) {
				t.Fatalf("%s: %q cut at %d gave %v, want %v", test.profile, test.bytes, cut, got, test.want)
			}
		}
	}
}

func TestUnfinishedLines(t *testing.T) {
	for _, test := range []struct {
		name  string
		gap   time.Duration
		reads []string
		want  []int
	}{
		{"noise does not spoil the next press", 100 * time.Millisecond, []string{"\xff\x00", "3\n"}, []int{3}},
		{"nor does a stray digit", 2 * time.Second, []string{"1", "3\n"}, []int{3}},
		{"a slow line stays whole", 500 * time.Millisecond, []string{"battery ", "3\n"}, nil},
		{"even inside a character", 500 * time.Millisecond, []string{"\xe2\x95", "3\n"}, nil},
		{"its end may come late", time.Minute, []string{"3", "\n"}, []int{3}},
	} {
		if got := buttons(feed(load(t, "default"), test.gap, test.reads...)); !slices.Equal(got, test.want) {
			t.Errorf("%s: got %v, want %v", test.name, got, test.want)
		}
	}
}

func TestOwnProfiles(t *testing.T) {
	for _, test := range []struct {
		profile, bytes string
		want           []int
	}{
		{"receive = {press = '{{\"b\":{button}}', first = 0, count = 2}", "{\"b\":0}\n{\"b\":1}\n{\"b\":2}\n", []int{1, 2}},
		{"receive = {buttons = ['Rød', 'a.b {any}']}", "Rød\naxb c\na.b \xff\n", []int{1, 2}},
		{"decoder = 'tokens'\nreceive = {buttons = ['1', '{FF 00}'], ignore = ['UP1']}", "1UP1\xff\xff\x00", []int{1, 2}},
		{"decoder = 'masks'\nmasks = {size = 1, bits = [{byte = 1, mask = 1}, {byte = 1, mask = 0x80}]}", "\x00\x80\x81\x01\x00", []int{2, 1}},
	} {
		s, err := spec.Parse("test", []byte(test.profile))
		if err != nil {
			t.Fatal(err)
		}
		if got := buttons(feed(s, 0, test.bytes)); !slices.Equal(got, test.want) {
			t.Errorf("%s: got %v, want %v", test.profile, got, test.want)
		}
	}
}

func FuzzDecoders(f *testing.F) {
	var specs []*spec.Spec
	for _, name := range spec.Names() {
		specs = append(specs, load(f, name))
	}
	for _, test := range transcripts {
		f.Add(test.bytes, uint8(2))
	}
	f.Fuzz(func(t *testing.T, data string, size uint8) {
		var reads []string
		for read := range slices.Chunk([]byte(data), int(size)+1) {
			reads = append(reads, string(read))
		}
		for _, s := range specs {
			whole := feed(s, 0, data)
			if split := feed(s, 0, reads...); !slices.Equal(whole, split) {
				t.Errorf("%s: %v whole, but %v split", s.Name, whole, split)
			}
			if slices.ContainsFunc(buttons(whole), func(b int) bool { return b < 1 || b > s.Table.Count }) {
				t.Errorf("%s: no such button in %v", s.Name, buttons(whole))
			}
		}
	})
}
