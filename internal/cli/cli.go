// Package cli is the poolscope command.
package cli

import (
	"errors"
	"fmt"
	"io"
	"io/fs"

	"github.com/alecthomas/kong"
)

// The exit statuses.
const (
	statusDone     = 0
	statusFailed   = 1
	statusRefused  = 2
	statusUnending = 3
)

// Environment is what the command is given from outside.
type Environment struct {
	Stdin          io.Reader
	Stdout, Stderr io.Writer
	// Sources is the project's tree. Assets is the built engine and shell, or nil if they must be built from it.
	Sources, Assets fs.FS
}

type commands struct {
	Run    runCommand    `cmd:"" help:"Run a Java program on the model. Standard output is the program's own."`
	Serve  serveCommand  `cmd:"" help:"Serve the playground and the course, or a folder of lessons with live reload."`
	Site   siteCommand   `cmd:"" help:"Write the playground and the course as a static site."`
	Assets assetsCommand `cmd:"" hidden:"" help:"Write the engine and the shell, for build.sh to embed."`
}

// exit is an outcome that has already been explained and has only its status left to give.
type exit int

func (e exit) Error() string { return fmt.Sprint("exit status ", int(e)) }

// Main runs the command and returns its exit status.
func Main(args []string, env Environment) int {
	helped := false
	parser := kong.Must(&commands{}, kong.Name("poolscope"), kong.Description("Step through Java's ThreadPoolExecutor."),
		kong.Writers(env.Stdout, env.Stderr), kong.Exit(func(int) { helped = true }))
	context, err := parser.Parse(args)
	if helped {
		return statusDone
	} else if err != nil {
		fmt.Fprintf(env.Stderr, "poolscope: %v\nRun \"poolscope --help\" for usage.\n", err)
		return statusRefused
	}
	err = context.Run(&env)
	if status, explained := errors.AsType[exit](err); explained {
		return int(status)
	} else if err != nil {
		fmt.Fprintln(env.Stderr, "poolscope:", err)
		return statusRefused
	}
	return statusDone
}
