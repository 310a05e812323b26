package ui

import (
	"fmt"
	"slices"
	"strings"

	tea "github.com/charmbracelet/bubbletea"

	"dais/game"
	"dais/game/report"
	"dais/packets"
	"dais/ui/internal/theme"
	"dais/ui/internal/widget"
)

// protest marks the latest ruling as protested, with one key. In a break,
// when there is time, it opens the protests instead.
func (m *match) protest() {
	mark := game.Command{Verb: game.Protest}
	_, _, _, err := m.shown.Do(mark)
	inPlay := m.v.Phase != game.PhaseBreak && !m.isOver()
	switch {
	case !inPlay || err != nil:
		m.listProtests()
	case m.do(mark):
		m.offerOtherRulings()
	}
}

// protestsAwait reports whether this is the time to deal with open protests.
func (m *match) protestsAwait() bool {
	return (m.v.Phase == game.PhaseBreak || m.isOver()) &&
		slices.ContainsFunc(m.sheet.Protests, func(p game.ProtestView) bool { return p.Status == game.ProtestOpen })
}

// rulingsFrom has a choice for each ruling from a cycle back, the latest first.
func (m *match) rulingsFrom(latest, earliest int, choose func(game.Command)) (items []widget.Item) {
	for cycle := latest; cycle >= max(earliest, 1); cycle-- {
		for _, o := range m.shown.Rulings(cycle) {
			items = append(items, widget.Item{Label: fmt.Sprintf("Cycle %d: %s", cycle, o.Label), Do: func() { choose(o.Command) }})
		}
	}
	return items
}

func (m *match) offerOtherRulings() {
	marked := m.sheet.Protests[len(m.sheet.Protests)-1]
	undo := game.Command{Verb: game.Undo}
	instead := func(c game.Command) {
		if m.do(undo) {
			m.do(c)
			m.presses.held = false
		}
	}
	m.Panel = &passingMenu{match: m, Menu: widget.Menu{
		Heading: fmt.Sprintf("Protest %d is marked. Play on, or pick another ruling", len(m.sheet.Protests)),
		Items: append(m.rulingsFrom(m.v.Cycle, marked.Cycle-1, instead), widget.Item{Key: "j", Label: "No new protest: list them all", Do: func() {
			m.do(undo)
			m.presses.held = false
			m.listProtests()
		}}),
	}}
}

// passingMenu does not stop the match: it stands under the question, and a key
// that it has no use for closes it and acts as usual.
type passingMenu struct {
	widget.Menu
	match *match
}

func (p *passingMenu) Key(k tea.KeyMsg) bool {
	if k.Paste || k.Type != tea.KeyRunes && k.Type != tea.KeySpace {
		return p.Menu.Key(k)
	}
	if p.match.isKeyFor(k, game.Protest) {
		return false
	}
	if !p.Shortcut(k) {
		p.match.Panel = nil
		p.match.hotkey(k)
	}
	return true
}

func (m *match) listProtests() {
	menu := &widget.Menu{Heading: "Protests"}
	for i, p := range m.sheet.Protests {
		menu.Items = append(menu.Items, widget.Item{
			Key: nthKey(i), Label: p.Team + ", " + p.Subject, Detail: report.Standing(p), Do: func() { m.openProtest(i + 1) },
		})
	}
	menu.Items = append(menu.Items, widget.Item{Key: "n", Label: "A new protest…", Do: m.newProtest})
	if m.Panel = menu; len(m.sheet.Protests) == 0 {
		m.newProtest()
	}
}

func (m *match) newProtest() {
	items := m.rulingsFrom(m.v.Cycle, 1, func(c game.Command) {
		if m.do(c) {
			m.askDetails(len(m.sheet.Protests))
		}
	})
	if m.Panel = (&widget.Menu{Heading: "Protest: which ruling?", Items: items}); items == nil {
		m.Panel = nil
		m.tell("There is no ruling to protest yet.")
	}
}

func (m *match) openProtest(n int) {
	p := m.sheet.Protests[n-1]
	menu := &widget.Menu{
		Heading: fmt.Sprintf("Protest %d: %s, %s", n, p.Team, p.Subject), Back: m.listProtests,
		Intro: strings.TrimSpace(fmt.Sprintf("Status: %s. %s", report.Standing(p), p.Memo)),
		Items: []widget.Item{
			{Key: "e", Label: "Enter the answer given, and the reason…", Do: func() { m.askDetails(n) }},
			{Key: "v", Label: "View the write-up for the director", Do: func() { m.Panel = m.writeUp(n) }},
		},
	}
	if p.Status == game.ProtestOpen {
		menu.Items = append(menu.Items, m.decisions(n)...)
	}
	m.Panel = menu
}

// decisions has a choice for each way that a protest can be settled, with the score that it gives.
func (m *match) decisions(n int) (items []widget.Item) {
	resolve := func(decision game.ProtestStatus, ground game.Ground) game.Command {
		return game.Command{Verb: game.Resolve, Number: n, Decision: decision, Ground: ground}
	}
	add := func(key, label string, c game.Command) {
		after, _, _, err := m.shown.Do(c)
		if err != nil {
			return
		}
		v := after.View()
		outcome := m.outcome(v)
		if v.MakingUp {
			outcome += " + " + strings.ToLower(strings.Fields(v.Reading.Title)[0])
		}
		items = append(items, m.item(key, label, outcome, c))
	}
	items = append(items, widget.Item{Key: "i", Label: "What if it were upheld? Try it in the plan", Do: func() { m.whatIf(resolve(game.ProtestUpheld, "")) }})
	add("d", "Denied", resolve(game.ProtestDenied, ""))
	add("w", "Withdrawn", resolve(game.ProtestWithdrawn, ""))
	rejected := resolve(game.ProtestUpheld, game.Rejected)
	add("r", "Upheld: a right answer was rejected", rejected)
	for _, o := range m.powersAt(m.sheet.Protests[n-1]) {
		rejected.Points = o.Command.Points
		add(m.roleKey(o.Role), "Upheld: the same, for a power", rejected)
	}
	add("a", "Upheld: a wrong answer was accepted", resolve(game.ProtestUpheld, game.Accepted))
	add("m", "Upheld: a prompt was missed", resolve(game.ProtestUpheld, game.PromptDue))
	add("q", "Upheld: the question has no answer", resolve(game.ProtestUpheld, game.Unanswerable))
	return items
}

// powersAt returns the powers that a protested buzz could have had, if no marked word settles that.
func (m *match) powersAt(p game.ProtestView) []game.Offer {
	e, ok := m.entry(p.Event)
	if !ok || e.Ruling == "" || !p.Word.IsZero() && len(p.Reading.Passages) > 0 {
		return nil
	}
	then, err := m.shown.Before(e.Ruling, nil)
	if err != nil {
		return nil
	}
	return slices.DeleteFunc(then.Offers(game.Word{}), func(o game.Offer) bool { return o.Command.Points == 0 })
}

func (m *match) entry(id game.EventID) (game.Entry, bool) {
	history := m.shown.History()
	if i := slices.IndexFunc(history, func(e game.Entry) bool { return e.ID == id }); i >= 0 {
		return history[i], true
	}
	return game.Entry{}, false
}

// askDetails amends a protest with the answer given, and then with the reason.
func (m *match) askDetails(n int) {
	e, _ := m.entry(m.sheet.Protests[n-1].Event)
	if e.Verb != game.Protest {
		m.tell("A spoiled part has no answer or reason to add.")
		return
	}
	c := e.Command
	ask := func(question string, field *string, then func()) {
		m.Panel = &widget.Prompt{Heading: fmt.Sprint("Protest ", n), Intro: question, Input: widget.NewInput(*field), Optional: true, Done: func(text string) {
			if text = packets.Clean(text); text != *field {
				*field = text
				if m.do(game.Command{Verb: game.Amend, Target: e.ID, With: []game.Command{c}}) && m.lens == lensNow {
					m.ruling = styled{fmt.Sprintf("Protest %d is brought up to date.", n), theme.Plain}
				}
			}
			then()
		}}
	}
	ask("What answer was given?", &c.Given, func() {
		ask("Why do they protest?", &c.Memo, func() { m.openProtest(n) })
	})
}
