package ui

import (
	"fmt"

	tea "github.com/charmbracelet/bubbletea"

	"dais/packets"
	"dais/ui/internal/widget"
)

// medium is something that the moderator can open.
type medium struct {
	packets.Item
	pack     string
	ofAnswer bool
}

// media lists that of the question in play, and then that of the answer just revealed.
func (m *match) media() (all []medium) {
	if clue := m.v.Reading.Clue; clue != nil {
		for _, item := range clue.Media {
			all = append(all, medium{Item: item, pack: clue.Package})
		}
	}
	if d := m.v.Display; d != nil && d.Answer != nil {
		for _, item := range d.Answer.Items {
			if item.Kind != packets.TextItem {
				all = append(all, medium{packets.Item{Kind: item.Kind, Media: item.Media}, d.Package, true})
			}
		}
	}
	return all
}

func (m *match) hasMedia() bool { return m.media() != nil }

func (m *match) chooseMedia() {
	switch all := m.media(); len(all) {
	case 0:
		m.tell("There is no image, sound or video to open now.")
	case 1:
		m.openMedium(all[0])
	default:
		menu := &widget.Menu{Heading: "Open which?"}
		for i, one := range all {
			menu.Items = append(menu.Items, widget.Item{Key: nthKey(i), Label: one.label(), Detail: one.Media.Name, Do: func() { m.openMedium(one) }})
		}
		m.Panel = menu
	}
}

func (d medium) label() string {
	if d.ofAnswer {
		return fmt.Sprintf("last answer's %s", d.Kind)
	}
	return string(d.Kind)
}

// openMedium works in the background: a video takes time to copy, and some systems wait for its viewer to close.
func (m *match) openMedium(d medium) {
	m.tell(fmt.Sprintf("Opening the %s in another window.", d.label()))
	viewer := m.app.viewer
	m.app.later(func() tea.Msg {
		err := viewer.Open(d.pack, d.Item)
		return doneMsg(func() {
			if err != nil {
				m.refuse(err)
			}
		})
	})
}
