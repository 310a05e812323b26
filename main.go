// Dais is a moderator's console for quiz bowl.
package main

import (
	"os"

	"dais/ui/cli"
)

func main() { os.Exit(cli.Main(os.Args[1:])) }
