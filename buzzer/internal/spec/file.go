package spec

// A File is a profile as it is written in TOML.
type File struct {
	Description string  `toml:"description,omitempty"`
	Baud        *int    `toml:"baud,omitempty"`
	Decoder     Framing `toml:"decoder,omitempty"`
	DebounceMS  *int    `toml:"debounce_ms,omitempty"`
	Receive     Receive `toml:"receive,omitempty"`
	Masks       Reports `toml:"masks,omitempty"`
	Send        Send    `toml:"send,omitempty"`
}

// Receive lists what the box says.
type Receive struct {
	Press        string   `toml:"press,omitempty"`
	Release      string   `toml:"release,omitempty"`
	First        *int     `toml:"first,omitempty"`
	Count        *int     `toml:"count,omitempty"`
	Buttons      []string `toml:"buttons,omitempty,multiline"`
	Ready        []string `toml:"ready,omitempty"`
	Refused      []string `toml:"refused,omitempty"`
	Boot         []string `toml:"boot,omitempty"`
	Ignore       []string `toml:"ignore,omitempty"`
	FailsAsPress bool     `toml:"fails_as_press,omitempty"`
}

// Reports describes the reports of a box that sends bit masks.
type Reports struct {
	Size      int   `toml:"size,omitempty"`
	SevenBit  bool  `toml:"seven_bit,omitempty"`
	ActiveLow bool  `toml:"active_low,omitempty"`
	Bits      []Bit `toml:"bits,omitempty"`
}

// A Bit places one button in a report.
type Bit struct {
	Header string `toml:"header"`
	Byte   int    `toml:"byte"`
	Mask   int    `toml:"mask"`
}

// Send lists what the box is told.
type Send struct {
	Start   string `toml:"start,omitempty"`
	Arm     string `toml:"arm,omitempty"`
	Bar     string `toml:"bar,omitempty"`
	LampOn  string `toml:"lamp_on,omitempty"`
	LampOff string `toml:"lamp_off,omitempty"`
	Lamps   []int  `toml:"lamps,omitempty"`
}
