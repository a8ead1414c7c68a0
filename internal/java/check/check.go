// Package check resolves the names and types of a Java program and lowers it to package ir in the same pass.
//
// The user's code is checked at once and in full. The library is read a class at a time, and the body
// of a library method only when the compiler asks for it. Checking stops at the first error.
package check

import (
	"strconv"

	"poolscope/internal/java/ir"
	"poolscope/internal/java/syntax"
)

// Options says what a program is checked against.
type Options struct {
	Library *Library
	JDK     int // library members that are marked @Since a later version are refused
}

// Program is a checked program. It is not safe for concurrent use.
type Program struct {
	IR      *ir.Program
	checker *checker
}

// Check reads the sources as one program. An error is a *syntax.Error.
func Check(sources []syntax.Source, options Options) (_ *Program, err error) {
	defer syntax.Catch(&err)
	if len(sources) == 0 {
		sources = []syntax.Source{{}}
	}
	c := newChecker(options)
	program := &ir.Program{Loader: c}
	for i, source := range sources {
		file, err := syntax.Parse(source)
		if err != nil {
			return nil, err
		}
		program.Files = append(program.Files, source.Name)
		c.declareFile(file, i)
	}
	c.checkTopLevel(c.topLevel...)
	program.Entry = c.entry()
	return &Program{program, c}, nil
}

// Statement checks more statements against the program, as the body of a static method
// with the one parameter "ThreadPoolExecutor pool". Its class has the File -1.
func (p *Program) Statement(text string) (_ *ir.Method, err error) {
	defer syntax.Catch(&err)
	file, block, err := syntax.ParseStatements(syntax.Source{Name: "You.java", Text: text})
	if err != nil {
		return nil, err
	}
	decl := file.Generate("static void run(java.util.concurrent.ThreadPoolExecutor pool) {}", block.Span)
	decl.Name = "You"
	decl.Methods[0].Body = func() *syntax.Block { return block }
	k := p.checker.declare(decl, &unit{Unit: &syntax.Unit{}, file: file, index: -1, user: true}, nil)
	p.checker.checkTopLevel(k)
	return k.Methods("run")[0], nil
}

// A checker holds the classes of one program.
type checker struct {
	Options
	units          []*unit  // the user's
	topLevel       []*class // the user's, in order
	userClasses    map[string][]*class
	libraryClasses map[string]*class // by qualified name
	arrays         map[ir.Type]*ir.Class
	classCount     int

	object, str *typ
	uses        map[ir.Expr]use // where the variables that flow analysis follows are named

	boundChecks []func() // wait until no class is half linked
	verifying   bool     // the library is checked as strictly as the user's code

	trail     []change // what to undo when a trial of bounds ends
	trials    int
	typeDepth int
	depth     int
}

// A unit is a Java file with its imports.
type unit struct {
	*syntax.Unit
	file     *syntax.File
	index    int
	user     bool
	implicit *class
}

func newChecker(options Options) *checker {
	c := &checker{
		Options: options, userClasses: map[string][]*class{}, libraryClasses: map[string]*class{},
		arrays: map[ir.Type]*ir.Class{}, uses: map[ir.Expr]use{},
	}
	c.object, c.str = c.known("Object").raw, c.known("String").raw
	return c
}

func (c *checker) declareFile(file *syntax.File, index int) {
	for _, parsed := range file.Units {
		u := &unit{Unit: parsed, file: file, index: index, user: true}
		c.units = append(c.units, u)
		for _, decl := range parsed.Classes {
			k := c.declare(decl, u, nil)
			if c.userClass(u.Package, decl.Name) != nil {
				file.Fail(decl, "duplicate", decl.Name)
			}
			if decl == parsed.Implicit {
				u.implicit = k
			}
			c.topLevel = append(c.topLevel, k)
			c.userClasses[decl.Name] = append(c.userClasses[decl.Name], k)
		}
	}
}

func (c *checker) checkTopLevel(classes ...*class) {
	c.boundChecks = nil
	for _, k := range classes {
		k.checkAll()
	}
	for _, check := range c.boundChecks {
		check()
	}
}

func (c *checker) userClass(pkg, name string) *class {
	for _, k := range c.userClasses[name] {
		if k.unit.Package == pkg {
			return k
		}
	}
	return nil
}

// descend bounds the recursion through expressions and through declarations that each need the next.
// It returns the levels, for ascend.
func (s *scope) descend(at syntax.Node, levels int) int {
	if s.depth+levels > 2*syntax.MaxNesting {
		s.tooDeep(at)
	}
	s.depth += levels
	return levels
}

func (c *checker) ascend(levels int) { c.depth -= levels }

func (s *scope) tooDeep(at syntax.Node) { s.fail(at, "too_deep", strconv.Itoa(syntax.MaxNesting)) }
