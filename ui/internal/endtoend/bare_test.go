//go:build unix

package endtoend

import (
	"bufio"
	"log"

	tea "github.com/charmbracelet/bubbletea"
	"go.bug.st/serial"

	// Its init keeps Bubble Tea from waiting on the terminal at start-up.
	_ "dais/ui/internal/theme"
)

// barePort names the variable that makes the test binary the bare program.
const barePort = "DAIS_BARE_PORT"

// bare is the least that a Bubble Tea program can do with a press or a key.
// It shows the words that Dais would, so both are measured in the same way.
type bare string

func (b bare) Init() tea.Cmd { return nil }
func (b bare) View() string  { return "● ttyBOX " + string(b) }

func (b bare) Update(msg tea.Msg) (tea.Model, tea.Cmd) {
	switch msg := msg.(type) {
	case bare:
		return msg, nil
	case tea.KeyMsg:
		return map[string]bare{"n": negged, "u": "Undid"}[msg.String()], nil
	}
	return b, nil
}

func runBare(name string) {
	port, err := serial.Open(name, &serial.Mode{})
	if err != nil {
		log.Fatal(err)
	}
	program := tea.NewProgram(bare(""), tea.WithAltScreen(), tea.WithFPS(120))
	go func() {
		for lines := bufio.NewScanner(port); lines.Scan(); {
			program.Send(bare(buzzed))
		}
	}()
	if _, err := program.Run(); err != nil {
		log.Fatal(err)
	}
}
