// Package lib is the Java class library: sources under src/, and the Go functions behind their native methods.
//
// Library Java runs without taking steps, so a method is atomic unless it calls the user's code,
// enters a [sim.Proc], or touches a field that it declares volatile.
package lib

import (
	"embed"
	"io/fs"

	"poolscope/internal/java/vm"
	"poolscope/pool/sim"
)

//go:embed src
var embedded embed.FS

// Sources returns the Java sources, in folders by package.
func Sources() fs.FS {
	sources, _ := fs.Sub(embedded, "src")
	return sources
}

// Bindings holds the Go halves of the classes. Each file adds its own as the package is initialised.
var Bindings = vm.Library{}

func bindingOf(class string) *vm.Binding {
	if Bindings[class] == nil {
		Bindings[class] = &vm.Binding{Natives: map[string]vm.Native{}, Procs: map[string]*sim.Proc{}}
	}
	return Bindings[class]
}

// natives maps signatures, such as "indexOf(String,int)", to their Go functions.
type natives = map[string]vm.Native

// bind supplies native methods of a class that run at once.
func bind(class string, methods natives) {
	for signature, method := range methods {
		bindingOf(class).Natives[signature] = method
	}
}

// bindProcs supplies native methods of a class that take steps. Each is found by its own signature.
func bindProcs(class string, methods ...*sim.Proc) {
	for _, method := range methods {
		bindingOf(class).Procs[method.Signature] = method
	}
}

// bindBase makes the fields of a built-in type the first fields of a class, and its Methods native methods of it.
// The superclass must have no instance fields, unless they are the first fields of base too.
func bindBase(class string, base *sim.Type) { bindingOf(class).Base = base }
