package check

import (
	"errors"
	"io/fs"
	"maps"
	"path"
	"slices"
	"strings"
	"sync"

	"poolscope/internal/java/ir"
	"poolscope/internal/java/syntax"
)

// Library is the class library: a Java file for each top-level class, in the folder of its package.
// It keeps the files it has parsed, and may serve many programs at once.
type Library struct {
	files    map[string]func() (*syntax.File, error) // by qualified name
	bySimple map[string]string
	roots    map[string]bool // the first names of packages
}

// NewLibrary lists the files of a library and reads none of them.
func NewLibrary(files fs.FS) *Library {
	l := &Library{files: map[string]func() (*syntax.File, error){}, bySimple: map[string]string{}, roots: map[string]bool{}}
	// A folder that cannot be listed shows up as the classes that it lacks.
	_ = fs.WalkDir(files, ".", func(name string, _ fs.DirEntry, err error) error {
		if stem, isJava := strings.CutSuffix(name, ".java"); isJava {
			qualified := strings.ReplaceAll(stem, "/", ".")
			l.files[qualified] = sync.OnceValues(func() (*syntax.File, error) { return parseFile(files, name) })
			// Of two classes with one name the later wins, so a bare Logger is SLF4J's.
			l.bySimple[path.Base(stem)] = qualified
			root, _, _ := strings.Cut(stem, "/")
			l.roots[root] = true
		}
		return err
	})
	return l
}

func parseFile(files fs.FS, name string) (*syntax.File, error) {
	text, err := fs.ReadFile(files, name)
	if err != nil {
		return nil, err
	}
	return syntax.ParseLibrary(syntax.Source{Name: name, Text: string(text)})
}

// Verify checks every class and method of the library, as a run would on demand, and returns all the mistakes.
func (l *Library) Verify() error {
	var mistakes []error
	reported := map[string]bool{}
	attempt := func(step func()) {
		var err error
		defer func() {
			if err != nil && !reported[err.Error()] {
				reported[err.Error()] = true
				mistakes = append(mistakes, err)
			}
		}()
		defer syntax.Catch(&err)
		step()
	}
	c := newChecker(Options{Library: l, JDK: 1 << 30})
	c.verifying = true
	for _, name := range slices.Sorted(maps.Keys(l.files)) {
		attempt(func() { c.libraryClass(name).loaded().checkEach(attempt) })
	}
	return errors.Join(mistakes...)
}

// libraryClass returns a top-level class without reading its file, or nil.
func (c *checker) libraryClass(qualified string) *class {
	k := c.libraryClasses[qualified]
	if k == nil && c.Library.files[qualified] != nil {
		_, simple := cutLast(qualified)
		k = c.newClass(qualified, simple)
		c.libraryClasses[qualified] = k
	}
	return k
}

func cutLast(qualified string) (qualifier, name string) {
	dot := strings.LastIndexByte(qualified, '.')
	return qualified[:max(dot, 0)], qualified[dot+1:]
}

// known returns a library class that the language itself relies on.
func (c *checker) known(simple string) *class {
	k := c.libraryClass(c.Library.bySimple[simple])
	if k == nil {
		brokenLibrary(simple)
	}
	return k
}

// knownMethod returns a method that lowering relies on, by a signature such as "valueOf(int)".
func (c *checker) knownMethod(class, signature string) *ir.Method {
	name, _, _ := strings.Cut(signature, "(")
	for _, m := range c.known(class).visible(name) {
		if m.ir.Signature() == signature {
			return m.ir
		}
	}
	brokenLibrary(class + "." + signature)
	return nil
}

func (c *checker) knownField(class, name string) *ir.Field {
	f := c.known(class).field(name)
	if f == nil {
		brokenLibrary(class + "." + name)
	}
	return f.ir
}

func brokenLibrary(missing string) {
	new(syntax.File).Fail(syntax.Span{}, "unsupported", missing)
}

// read parses the file of a library class.
func (k *class) read() {
	file, err := k.Library.files[k.ir.Name]()
	if refusal := (*syntax.Error)(nil); errors.As(err, &refusal) {
		panic(refusal)
	}
	if err != nil {
		brokenLibrary(k.ir.Name)
	}
	parsed := *file.Units[0]
	parsed.Package, _ = cutLast(k.ir.Name)
	i := slices.IndexFunc(parsed.Classes, func(decl *syntax.Class) bool { return decl.Name == k.ir.SimpleName })
	if i < 0 {
		brokenLibrary(k.ir.Name)
	}
	k.define(parsed.Classes[i], &unit{Unit: &parsed, file: file}, nil)
}

// Class returns the library class with a binary name, or nil.
func (c *checker) Class(name string) *ir.Class {
	names := strings.Split(name, "$")
	k := c.libraryClass(names[0])
	for _, nested := range names[1:] {
		if k != nil {
			k = k.ownMemberClass(nested)
		}
	}
	if k == nil {
		return nil
	}
	return k.ir
}

// since returns the first JDK that has a declaration.
func since(modifiers *syntax.Modifiers) int {
	if annotation := modifiers.Annotation("Since"); annotation != nil {
		if version, ok := annotation.Args["value"].(*syntax.Literal); ok {
			return int(version.Int)
		}
	}
	return 0
}
