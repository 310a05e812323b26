package ui

// target is a stretch of a row that a click acts on.
type target struct {
	x, y, width int
	act         func()
}

func (m *match) click(x, y int) {
	if m.guided() {
		return
	}
	m.presses.held = false
	if m.hidden {
		m.hidden = false
		return
	}
	if m.lens == lensAfter && m.Panel == nil {
		m.look(lensNow)
		return
	}
	for _, t := range m.targets {
		if y == t.y && x >= t.x && x < t.x+t.width {
			t.act()
			return
		}
	}
}
