package ui

import (
	"cmp"
	"slices"
	"strings"

	"dais/buzzer"
	"dais/formats"
	"dais/packets"
	"dais/ui/internal/flow"
	"dais/ui/internal/prefs"
	"dais/ui/internal/theme"
	"dais/ui/internal/widget"
	"dais/ui/internal/wiring"
)

func packetPicker(heading string, pick func(string)) *widget.FilePicker {
	return &widget.FilePicker{Heading: heading, Pick: pick, Likely: []string{".docx", ".pdf", ".json", ".txt", ".md", ".html", ".htm", ".siq"}}
}

func tomlPicker(heading string, pick func(string)) *widget.FilePicker {
	return (&widget.FilePicker{Heading: heading, Pick: pick, Likely: []string{".toml"}}).At(".")
}

func (f *form) pickFormat() {
	use := func(name string) {
		if f.useFormat(name) {
			f.moveTo(f.focus + 1)
		}
	}
	names := formats.Names()
	menu := &widget.Menu{Heading: "Format", Cursor: max(0, slices.Index(names, f.rules.Rules.Name))}
	for _, name := range names {
		// A preset always loads.
		preset, _ := formats.Load(name)
		menu.Items = append(menu.Items, widget.Item{Label: preset.Rules.Title, Detail: preset.Summary, Do: func() { use(name) }})
	}
	menu.Items = append(menu.Items, widget.Item{Label: "A rules file…", Do: func() { f.Panel = tomlPicker("Rules file", use) }})
	f.Panel = menu
}

func (f *form) pickPacket() {
	picker := packetPicker("Packet", func(path string) {
		f.usePacket(path)
		f.moveTo(f.focus + 1)
	})
	picker.None = "No packet: read from paper"
	f.Panel = picker.At(cmp.Or(f.request.Packet, f.app.prefs.PacketDir))
}

func (f *form) boxText() string {
	switch box := f.request.box; {
	case box.Port != "" && box.Profile != "":
		return packets.Clean(box.Port + " · " + box.Profile)
	case !box.IsZero():
		return packets.Clean(box.Port + box.Profile)
	}
	return "None: press the seat's number for a buzz"
}

func (f *form) useBox(box prefs.Box) {
	f.request.box = box
	f.moveTo(len(f.fields) - 1)
}

func (f *form) pickPort() {
	menu := &widget.Menu{Heading: "Buzzer box", Items: []widget.Item{
		{Label: "None", Detail: "press the seat's number for a buzz", Do: func() { f.useBox(prefs.Box{}) }},
	}}
	ports, err := f.app.ports()
	if last := f.request.box.Port; last != "" && !slices.Contains(ports, last) {
		ports = append(ports, last)
	}
	if err != nil || len(ports) == 0 {
		menu.Intro = "No serial port was found. Plug the box in, and open this list again."
	}
	for _, port := range ports {
		if port == f.request.box.Port {
			menu.Cursor = len(menu.Items)
		}
		menu.Items = append(menu.Items, widget.Item{Label: packets.Clean(port), Do: func() { f.pickProfile(port) }})
	}
	menu.Items = append(menu.Items,
		widget.Item{Label: "A box that types digits", Do: func() { f.useBox(prefs.Box{Profile: "keyboard"}) }},
		widget.Item{Label: "Another port…", Do: func() {
			f.Panel = &widget.Prompt{Heading: "Port", Intro: "Type the port's name, such as COM3 or /dev/ttyUSB0.", Input: widget.NewInput(""), Done: f.pickProfile}
		}})
	f.Panel = menu
}

func (f *form) pickProfile(port string) {
	use := func(name string) {
		box := prefs.Box{Port: port, Profile: name}
		if last := f.request.box; last.Port == port && last.Profile == name {
			box = last
		}
		f.useBox(box)
	}
	menu := &widget.Menu{Heading: "What kind of box is on " + packets.Clean(port) + "?"}
	for _, p := range slices.DeleteFunc(buzzer.Profiles(), buzzer.Profile.Keyboard) {
		if p.Name() == f.request.box.Profile {
			menu.Cursor = len(menu.Items)
		}
		menu.Items = append(menu.Items, widget.Item{Label: p.Name(), Detail: p.Description(), Do: func() { use(p.Name()) }})
	}
	menu.Items = append(menu.Items, widget.Item{
		Label: "A profile file…", Detail: "`dais buzzer learn` writes one for any other box",
		Do: func() { f.Panel = tomlPicker("Box profile", use) },
	})
	f.Panel = menu
}

func doubtsPage(p *packets.Packet) *widget.Page {
	return &widget.Page{Heading: p.Name, Rows: func(width int) []string {
		return flow.Paragraph(strings.Join(append([]string{wiring.Counts(p), ""}, wiring.Doubts(p)...), "\n"), width, theme.Plain)
	}}
}
