package cli

import (
	"errors"
	"fmt"
	"os"
	"path/filepath"
	"slices"
	"strings"

	"github.com/spf13/cobra"

	"dais/game/results"
	"dais/game/table"
	"dais/packets"
	"dais/ui/internal/wiring"
)

var exportKinds = []string{string(results.QBJ), string(results.SQBS), string(results.CSV), string(results.HTML)}

// exporter holds the flags of export.
type exporter struct {
	as, output, tournament, roster string
}

func exportCommand() *cobra.Command {
	var e exporter
	cmd := &cobra.Command{
		Use:   "export GAME... --as qbj|sqbs|csv|html",
		Short: "Write results for a stats program, a spreadsheet or a printer",
		Long: `Write results for a stats program, a spreadsheet or a printer. No export holds question text.
For qbj and sqbs, whatever YellowFruit would object to is listed on standard error.`,
		Example: "  dais export game.jsonl --as qbj -o results/\n  dais export *.jsonl --as sqbs -o open.sqbs",
		Args:    cobra.MinimumNArgs(1),
		PreRunE: func(*cobra.Command, []string) error {
			if e.as = strings.ToLower(e.as); !slices.Contains(exportKinds, e.as) {
				return errors.New("--as needs one of " + strings.Join(exportKinds, ", "))
			}
			return nil
		},
		RunE: e.run,
	}
	cmd.Flags().StringVar(&e.as, "as", "", "the `kind` of file: "+strings.Join(exportKinds, ", "))
	cmd.Flags().StringVarP(&e.output, "output", "o", "", "the `path` of a file to replace, or of a folder (default: standard output)")
	cmd.Flags().StringVar(&e.tournament, "tournament", "", "the tournament's `name`; with it, even one game's QBJ is a tournament")
	cmd.Flags().StringVar(&e.roster, "roster", "", "check names and rounds against this QBJ or CSV `file`")
	// This fails only for a flag that does not exist.
	_ = cmd.RegisterFlagCompletionFunc("as", cobra.FixedCompletions(exportKinds, cobra.ShellCompDirectiveNoFileComp))
	return cmd
}

func (e *exporter) run(cmd *cobra.Command, paths []string) (err error) {
	export := results.Export{As: results.Kind(e.as), Tournament: e.tournament}
	if export.Roster, err = openRoster(e.roster); err != nil {
		return err
	}
	if paths, err = gamesIn(paths); err != nil {
		return err
	}
	read := table.Reader(wiring.Table())
	for _, path := range paths {
		t, err := read(path)
		if err != nil && strings.EqualFold(filepath.Ext(path), ".qbj") {
			return fmt.Errorf("%s is not a game file: `dais import` makes one of it", path)
		} else if err != nil {
			return err
		}
		printNotices(cmd, t)
		export.Games = append(export.Games, t)
	}
	if e.output == "" || e.output == "-" {
		data, notes, err := export.Render()
		if printNotes(cmd, notes); err == nil {
			_, err = cmd.OutOrStdout().Write(data)
		}
		return err
	}
	saved, notes, err := export.Save(e.output)
	if printNotes(cmd, notes); err == nil && saved != e.output {
		err = printLines(cmd, packets.Clean(saved))
	}
	return err
}

// gamesIn puts in place of each folder the game files in it.
func gamesIn(paths []string) (games []string, err error) {
	for _, path := range paths {
		entries, notFolder := os.ReadDir(path)
		if notFolder != nil {
			games = append(games, path)
			continue
		}
		before := len(games)
		for _, e := range entries {
			if !e.IsDir() && !strings.HasPrefix(e.Name(), ".") && strings.EqualFold(filepath.Ext(e.Name()), ".jsonl") {
				games = append(games, filepath.Join(path, e.Name()))
			}
		}
		if len(games) == before {
			return nil, fmt.Errorf("%s has no .jsonl game files: name the folder that has, or the files", path)
		}
	}
	return games, nil
}

func printNotes(cmd *cobra.Command, notes []string) {
	for _, note := range notes {
		cmd.PrintErrln("dais:", packets.Clean(note))
	}
}
