// Package java turns Java source into worlds that the simulator can step.
package java

import (
	"poolscope/internal/java/check"
	"poolscope/internal/java/ir"
	"poolscope/internal/java/lib"
	"poolscope/internal/java/syntax"
	"poolscope/internal/java/vm"
	"poolscope/pool/sim"
)

type (
	// File is one source file: a Name and a Text.
	File = syntax.Source
	// Frame is a call of one of the user's methods. Its File is an index into the files given to Compile.
	Frame = vm.Frame
	// Local is a variable and a short text for its value.
	Local = vm.Local
)

// library keeps its parsed sources from one program to the next.
var library = check.NewLibrary(lib.Sources())

// Program is a checked program. It is not safe for concurrent use, and neither are its worlds.
type Program struct {
	checked    *check.Program
	machine    *vm.Machine
	statements map[string]*ir.Method
}

// Compile checks a program for a JDK release. A mistake in the program is a *syntax.Error.
func Compile(files []File, jdk int) (*Program, error) {
	checked, err := check.Check(files, check.Options{Library: library, JDK: jdk})
	if err != nil {
		return nil, err
	}
	machine := vm.New(checked.IR, lib.Bindings, jdk)
	if bytes, found := HeapOption(files); found {
		machine.LowerHeap(bytes)
	}
	return &Program{checked, machine, map[string]*ir.Method{}}, nil
}

// NewWorld returns a world whose main thread has started and taken no step.
func (p *Program) NewWorld() *sim.World { return p.machine.NewWorld() }

// Locate decodes a [sim.Step.Line] into an index into the files given to Compile and a line from 1.
func (p *Program) Locate(line int32) (file, number int) { return vm.Locate(line) }

// Stack returns a thread's calls of the user's methods, innermost first.
func (p *Program) Stack(t *sim.Thread) []Frame { return vm.HeapOf(t.World).Stack(t) }

// Describe returns a short text for an object, without running Java.
func (p *Program) Describe(w *sim.World, object sim.Ref) string { return vm.HeapOf(w).Describe(object) }

// StartStatement runs a statement, in which "pool" names an executor, on a new thread named "you".
func (p *Program) StartStatement(w *sim.World, statement string, pool sim.Ref) error {
	if p.statements[statement] == nil {
		method, err := p.checked.Statement(statement)
		if err != nil {
			return err
		}
		p.statements[statement] = method
	}
	p.machine.Start(w, "you", p.statements[statement], sim.Word(pool))
	return nil
}
