package buzzercmd

import (
	"fmt"
	"io"
	"strings"

	"github.com/spf13/cobra"

	"dais/buzzer"
)

func listCommand(ports func() ([]string, error)) *cobra.Command {
	return &cobra.Command{
		Use:               "list [PROFILE]",
		Short:             "List the ports and profiles, or print one profile to edit",
		Example:           "  dais buzzer list\n  dais buzzer list firmata > mine.toml",
		Args:              cobra.MaximumNArgs(1),
		ValidArgsFunction: completeProfiles,
		RunE: func(cmd *cobra.Command, args []string) error {
			if len(args) == 1 {
				return printProfile(cmd.OutOrStdout(), args[0])
			}
			_, err := io.WriteString(cmd.OutOrStdout(), portList(ports())+"\n"+profileList())
			return err
		},
	}
}

func printProfile(out io.Writer, name string) error {
	profile, err := buzzer.LoadProfile(name)
	if err != nil {
		return err
	}
	_, err = io.WriteString(out, profile.TOML())
	return err
}

func portList(ports []string, err error) string {
	switch {
	case err != nil:
		ports = []string{err.Error()}
	case len(ports) == 0:
		ports = []string{"None found. Plug the box in; some USB cables carry only power."}
	}
	return "Ports (--serial)\n  " + strings.Join(ports, "\n  ") + "\n"
}

func profileList() string {
	var list strings.Builder
	list.WriteString("Profiles (--box)\n")
	for _, p := range buzzer.Profiles() {
		fmt.Fprintf(&list, "  %-13s %s\n", p.Name(), p.Description())
	}
	return list.String() + "\nFor any other box: dais buzzer learn --serial PORT -o mine.toml\n"
}
