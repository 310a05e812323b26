package cli

import (
	"github.com/spf13/cobra"

	"dais/ui/internal/keymap"
)

func keysCommand() *cobra.Command {
	return &cobra.Command{
		Use:   "keys",
		Short: "Print the console's keys, as a file to edit",
		Args:  cobra.NoArgs,
		RunE: func(cmd *cobra.Command, _ []string) error {
			keys, err := keymap.Load()
			if err != nil {
				return err
			}
			return printLines(cmd, keys.Lines()...)
		},
	}
}
