package compile_test

import (
	"io/fs"
	"os"
	"path/filepath"
	"slices"
	"strings"
	"testing"

	"poolscope/internal/java/check"
	"poolscope/internal/java/compile"
	"poolscope/internal/java/ir"
	"poolscope/internal/java/lib"
	"poolscope/internal/java/syntax"
	"poolscope/internal/java/vm"
)

// survey compiles every method of the classes that it comes across.
type survey struct {
	*testing.T
	linker compile.Linker
	seen   map[*ir.Class]bool
}

func surveyOf(t *testing.T, source string) (*survey, *ir.Program) {
	options := check.Options{Library: check.NewLibrary(lib.Sources()), JDK: 25}
	program, err := check.Check([]syntax.Source{{Name: "Main.java", Text: source}}, options)
	if err != nil {
		t.Fatal(err)
	}
	return &survey{t, vm.New(program.IR, lib.Bindings, 25), map[*ir.Class]bool{}}, program.IR
}

// The collector trusts Code.Refs: a reference in a plain register would go stale, and a number in the others would be followed.
func TestRegistersKeepTheirKindInTheLibrary(t *testing.T) {
	s, program := surveyOf(t, "int unused = 0;")
	_ = fs.WalkDir(lib.Sources(), ".", func(path string, _ fs.DirEntry, _ error) error {
		if stem, isSource := strings.CutSuffix(path, ".java"); isSource {
			s.class(program.Class(strings.ReplaceAll(stem, "/", ".")), false)
		}
		return nil
	})
	if len(s.seen) < 300 {
		t.Errorf("only %d classes were reached", len(s.seen))
	}
}

func TestRegistersKeepTheirKindInTheCases(t *testing.T) {
	paths, _ := filepath.Glob("../../../testdata/j*-cases/*.java")
	if len(paths) == 0 {
		t.Fatal("no cases")
	}
	for _, path := range paths {
		source, _ := os.ReadFile(path)
		s, program := surveyOf(t, string(source))
		s.method(program.Entry, true)
	}
}

func (s *survey) class(class *ir.Class, onlyUser bool) {
	if class == nil || s.seen[class] || onlyUser && !class.User {
		return
	}
	s.seen[class] = true
	s.method(class.Shape().Initializer, onlyUser)
	for _, name := range class.MethodNames() {
		for _, method := range class.Methods(name) {
			s.method(method, onlyUser)
		}
	}
}

func (s *survey) method(method *ir.Method, onlyUser bool) {
	if method == nil || method.Body == nil {
		return
	}
	code, err := compile.Method(method, s.linker)
	if err != nil {
		s.Fatal(err)
	}
	for pc, in := range code.Instrs {
		for register, wantsRef := range kindsIn(code, pc, method) {
			if register != compile.NoRegister && slices.Contains(code.Refs, int(register)) != wantsRef {
				s.Errorf("%s.%s, line %d: register %d has the wrong kind for %v", method.Owner.Name, method.Name, code.Places[pc].Line, register, in)
			}
		}
	}
	for _, site := range code.Sites {
		if s.class(site.Class, onlyUser); site.Method != nil {
			s.class(site.Method.Owner, onlyUser)
		}
	}
}

// kindsIn says which of an instruction's registers must hold references, and which must not.
func kindsIn(code *compile.Code, pc int, method *ir.Method) map[int32]bool {
	in, source := code.Instrs[pc], code.Places[pc].Source
	switch op := in.Op; {
	case op == compile.Move:
		return map[int32]bool{in.A: slices.Contains(code.Refs, int(in.B))}
	case op == compile.Const && (in.B != 0 || in.C != 0), op >= compile.AddIntK && op <= compile.ToDouble:
		return map[int32]bool{in.A: false}
	case op >= compile.GetField && op <= compile.SetByte && source != nil:
		return map[int32]bool{in.A: source.StaticType().Kind == ir.Ref}
	case op >= compile.Text && op <= compile.Concat, op == compile.SetRef, op == compile.Throw, op == compile.Cast, op == compile.Lock:
		return map[int32]bool{in.A: true}
	case op == compile.Return:
		return map[int32]bool{in.A: method.Result.Kind == ir.Ref}
	case op == compile.Call || op == compile.CallVirtual:
		site := code.Sites[in.C]
		kinds := map[int32]bool{in.A: site.Method.Result.Kind == ir.Ref}
		for i, register := range site.Args {
			param := i - len(site.Args) + len(site.Method.Params)
			kinds[register] = param < 0 || site.Method.Params[param].Kind == ir.Ref
		}
		return kinds
	}
	return nil
}
