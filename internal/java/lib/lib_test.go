package lib_test

import (
	"io/fs"
	"maps"
	"path"
	"slices"
	"strings"
	"testing"

	"poolscope/internal/java/check"
	"poolscope/internal/java/ir"
	"poolscope/internal/java/lib"
	"poolscope/internal/java/syntax"
)

// declared is a class of the library, top-level or nested.
type declared struct {
	*syntax.Class
	pkg string
	// name is as users write it, such as "Map.Entry".
	name string
	// public says that users can see it.
	public bool
}

func (d declared) binaryName() string { return d.pkg + "." + strings.ReplaceAll(d.name, ".", "$") }

func declaredClasses(t *testing.T) (classes []declared) {
	var add func(d declared)
	add = func(d declared) {
		classes = append(classes, d)
		for _, nested := range d.Classes {
			add(declared{nested, d.pkg, d.name + "." + nested.Name, d.public && d.shows(nested.Modifier)})
		}
	}
	err := fs.WalkDir(lib.Sources(), ".", func(name string, entry fs.DirEntry, err error) error {
		if err != nil || entry.IsDir() {
			return err
		}
		text, _ := fs.ReadFile(lib.Sources(), name)
		file, err := syntax.ParseLibrary(syntax.Source{Name: name, Text: string(text)})
		if err == nil {
			class := file.Units[0].Classes[0]
			add(declared{class, strings.ReplaceAll(path.Dir(name), "/", "."), class.Name, class.Has(syntax.Public)})
		}
		return err
	})
	if err != nil {
		t.Fatal(err)
	}
	return classes
}

// shows reports whether users can see a member of the class.
func (d declared) shows(member syntax.Modifier) bool {
	return member.Has(syntax.Public|syntax.Protected) || d.Kind == syntax.InterfaceKind && !member.Has(syntax.Private)
}

// A run checks only the methods that it calls, so a mistake in any other would wait for a user.
func TestEveryMethodChecks(t *testing.T) {
	if err := check.NewLibrary(lib.Sources()).Verify(); err != nil {
		t.Error(err)
	}
}

func TestNativeMethodsAndBindingsMatch(t *testing.T) {
	program, err := check.Check([]syntax.Source{{Name: "Main.java", Text: "int x;x = 1;"}}, check.Options{Library: check.NewLibrary(lib.Sources()), JDK: 25})
	if err != nil {
		t.Fatal(err)
	}
	unclaimed := maps.Clone(lib.Bindings)
	for _, d := range declaredClasses(t) {
		class := program.IR.Class(d.binaryName())
		natives := nativeSignatures(class)
		var bound []string
		if binding := unclaimed[d.binaryName()]; binding != nil {
			bound = slices.AppendSeq(slices.Collect(maps.Keys(binding.Natives)), maps.Keys(binding.Procs))
			delete(unclaimed, d.binaryName())
		}
		for _, signature := range natives {
			if !slices.Contains(bound, signature) && !baseHas(class, signature) {
				t.Errorf("%s.%s is native and has no Go function", d.name, signature)
			}
		}
		for _, signature := range bound {
			if !slices.Contains(natives, signature) {
				t.Errorf("%s.%s is bound and not declared native", d.name, signature)
			}
		}
	}
	for name := range unclaimed {
		t.Errorf("%s is bound and has no source", name)
	}
}

func baseHas(class *ir.Class, signature string) bool {
	for ; class != nil; class = class.Shape().Super {
		if binding := lib.Bindings[class.Name]; binding != nil && binding.Base != nil {
			return binding.Base.Methods[signature] != nil
		}
	}
	return false
}

func nativeSignatures(class *ir.Class) (signatures []string) {
	for _, name := range class.MethodNames() {
		for _, method := range class.Methods(name) {
			if method.Flags.Has(ir.Native) {
				signatures = append(signatures, method.Signature())
			}
		}
	}
	return signatures
}
