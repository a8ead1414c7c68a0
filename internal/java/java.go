// Package java turns Java source into worlds that the simulator can step.
package java

import (
	"errors"

	"poolscope/pool/sim"
)

// File is one source file.
type File struct{ Name, Text string }

// Program is a checked program. It is not safe for concurrent use, and neither are its worlds.
type Program struct{}

// Frame is a call of one of the user's methods.
type Frame struct {
	Class, Method string
	// File is an index into the files given to Compile.
	File, Line int
	Locals     []Local
}

// Local is a variable and a short text for its value.
type Local struct{ Name, Value string }

// Compile checks a program for a JDK release. A mistake in the program is a *syntax.Error.
func Compile(files []File, jdk int) (*Program, error) { return nil, errors.ErrUnsupported }

// NewWorld returns a world whose main thread has started and taken no step.
func (p *Program) NewWorld() *sim.World { return nil }

// Locate decodes a [sim.Step.Line] into an index into the files given to Compile and a line from 1.
func (p *Program) Locate(line int32) (file, number int) { return 0, 0 }

// Stack returns a thread's calls of the user's methods, innermost first.
func (p *Program) Stack(t *sim.Thread) []Frame { return nil }

// Describe returns a short text for an object, without running Java.
func (p *Program) Describe(w *sim.World, object sim.Ref) string { return "" }

// StartStatement runs a statement, in which "pool" names an executor, on a new thread named "you".
func (p *Program) StartStatement(w *sim.World, statement string, pool sim.Ref) error {
	return errors.ErrUnsupported
}
