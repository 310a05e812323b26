package siq

import (
	"cmp"
	"strings"
)

// upgrade returns a question's type and parameters as version 5 has them. It
// goes by what the question holds, since some files claim the wrong version;
// the version only settles a question that holds both forms.
func (r *reader) upgrade(q xmlQuestion) (name string, p params) {
	p = byName(q.Params)
	if _, modern := p["question"]; len(q.Atoms) > 0 && (r.legacy || !modern) {
		p["question"], p["answer"] = upgradeAtoms(q.Atoms, p["answer"])
	}
	name = cmp.Or(q.Type, q.OldType.Name)
	if r.legacy {
		name = cmp.Or(q.OldType.Name, q.Type)
	}
	old := byName(q.OldType.Params)
	switch key(name) {
	case "simple":
		// The old name meant "nothing special", and the new one means buzzers.
		if r.legacy || q.Type == "" {
			return "", p
		}
	case "cat", "bagcat":
		return upgradeCat(is(name, "bagcat"), byName(append(q.Params, q.OldType.Params...)), p), p
	}
	for name, param := range old {
		if _, found := p[name]; !found {
			p[name] = param
		}
	}
	return name, p
}

// upgradeCat puts an old secret's terms in p, and returns its new type.
func upgradeCat(bag bool, old, p params) string {
	p["theme"] = old["theme"]
	if _, found := p["price"]; !found {
		p["price"] = old["cost"]
	}
	if !bag {
		delete(p, "selectionMode")
		return "secret"
	}
	if is(old["self"].Text, "true") {
		p["selectionMode"] = xmlParam{Text: "any"}
	}
	switch key(old["knows"].Text) {
	case "before":
		return "secretPublicPrice"
	case "never":
		return "secretNoQuestion"
	}
	return "secret"
}

// upgradeAtoms divides atoms at the first marker. With none after it, the answer is as given.
func upgradeAtoms(atoms []xmlAtom, given xmlParam) (question, answer xmlParam) {
	side := &question
	for _, atom := range atoms {
		item := xmlItem{Type: atom.Type, Text: atom.Text, Duration: atom.Time}
		switch key(atom.Type) {
		case "marker":
			side = &answer
			continue
		case "say":
			item.Type, item.Placement = "text", "replic"
		}
		if strings.TrimSpace(atom.Time) == "-1" {
			item.Wait = "false"
		}
		side.Items = append(side.Items, item)
	}
	if len(answer.Items) == 0 {
		return question, given
	}
	return question, answer
}
