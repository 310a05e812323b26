package ui

import (
	"dais/ui/internal/hq/wire"
	"dais/ui/internal/widget"
)

// openHQMenu opens over any screen, unless that would close something else.
func (a *app) openHQMenu() {
	var host *widget.Host
	var question wire.Question
	tell := func(string) {}
	switch s := a.screen.(type) {
	case *match:
		host, question, tell, s.hidden = &s.Host, s.questionForHQ(), s.tell, false
		if s.line.input != nil {
			return
		}
	case *form:
		host = &s.Host
	case *lobby:
		host = &s.Host
	}
	if host == nil || host.Panel != nil {
		return
	}
	ask := func(heading, intro string, about wire.Question) func() {
		return func() {
			host.Panel = &widget.Prompt{Heading: heading, Intro: intro, Input: widget.NewInput(""), Optional: about.Key == "", Done: func(text string) {
				a.hq.client.Call(text, about)
				tell("That goes to the director, as soon as HQ can be reached.")
			}}
		}
	}
	menu := &widget.Menu{Heading: "HQ · " + wire.Title(a.hq.client.Room()), Intro: a.hq.news.Trouble, Items: []widget.Item{
		{Key: "h", Label: "Call for help", Do: ask("Call for help", "Say what you need, or just press enter.", wire.Question{})},
	}}
	if question.Key != "" {
		menu.Items = append(menu.Items, widget.Item{Key: "f", Label: "Report a fault in this question", Do: ask(
			"A fault in "+question.Label, "Say what is wrong. If the director agrees, every room sees it on this question.", question)})
	}
	if !a.inLobby() {
		menu.Items = append(menu.Items, widget.Item{Key: "m", Label: "This room's matches", Do: func() { a.openLobby(request{box: a.box.settings}) }})
	}
	host.Panel = menu
}
