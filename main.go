// Command poolscope runs Java on a model of ThreadPoolExecutor, and serves the playground and the course.
package main

import (
	"embed"
	"io/fs"
	"os"

	"poolscope/internal/cli"
)

// The command carries the project's sources, so that one from "go install" can build the browser engine by itself.
//
//go:embed go.mod go.sum pool internal wasm web/src web/styles web/templates web/icon.svg examples lessons
var sources embed.FS

// assets is set only in the command that build.sh makes.
var assets fs.FS

func main() {
	os.Exit(cli.Main(os.Args[1:], cli.Environment{Stdin: os.Stdin, Stdout: os.Stdout, Stderr: os.Stderr, Sources: sources, Assets: assets}))
}
