package check

import (
	"slices"
	"strings"

	"poolscope/internal/java/ir"
	"poolscope/internal/java/syntax"
)

// entry writes, as Java, the method that starts the program.
func (c *checker) entry() *ir.Method {
	classes := c.namedUserClasses()
	// What stood outside any class is what the user means to run.
	slices.SortStableFunc(classes, func(a, b *class) int {
		return int(b.decl.Modifier&syntax.Generated) - int(a.decl.Modifier&syntax.Generated)
	})
	for _, write := range []func(*class) (string, syntax.Node){callMain, callTests, callBeans, buildPool} {
		for _, k := range classes {
			if statements, first := write(k); first != nil {
				decl := k.unit.file.Generate("static void run() {"+statements+"}", first.Range())
				decl.Name = "$Launcher"
				launcher := c.declare(decl, k.unit, nil)
				launcher.trusted, launcher.ir.User = true, false
				launcher.checkAll()
				run := launcher.Methods("run")[0]
				run.Flags |= ir.Hidden
				return run
			}
		}
	}
	c.units[0].file.Fail(syntax.Span{}, "no_entry")
	return nil
}

// receiverFor returns the Java for the class, or for a new instance if a member needs one.
func (k *class) receiverFor(m syntax.Modifier) string {
	if m.Has(syntax.Static) {
		return k.nestedName()
	}
	return "new " + k.nestedName() + "()"
}

func callMain(k *class) (string, syntax.Node) {
	var statement string
	var main syntax.Node
	for _, m := range k.ownMethods("main") {
		switch {
		case m.result.kind != ir.Void:
		case m.ir.Signature() == "main(String[])":
			return k.receiverFor(m.decl.Modifier) + ".main(new java.lang.String[0]);", m.decl
		case len(m.params) == 0:
			statement, main = k.receiverFor(m.decl.Modifier)+".main();", m.decl
		}
	}
	return statement, main
}

// marked lists the methods of a class and its superclasses that have one of some annotations.
func (k *class) marked(annotations ...string) (methods []*syntax.Method) {
	for _, owner := range slices.Backward(k.lineage()) {
		for _, m := range owner.decl.Methods {
			if slices.ContainsFunc(annotations, func(name string) bool { return m.Annotation(name) != nil }) {
				methods = append(methods, m)
			}
		}
	}
	return methods
}

// callTests runs the tests of a class in order, each on a new instance. The first failure ends the program.
// As a runner does, it takes a moment to report and then exits, whatever the pools are doing.
func callTests(k *class) (string, syntax.Node) {
	tests := slices.DeleteFunc(k.marked("Test"), func(m *syntax.Method) bool { return slices.Contains(k.marked("Disabled", "Ignore"), m) })
	if len(tests) == 0 || k.has(syntax.Abstract) {
		return "", nil
	}
	calls := func(receiver string, annotations ...string) (text string) {
		for _, m := range k.marked(annotations...) {
			text += receiver + "." + m.Name + "();"
		}
		return text
	}
	var text strings.Builder
	for _, test := range tests {
		call := "$test." + test.Name + "();"
		if expected, ok := test.Annotation("Test").Args["expected"].(*syntax.ClassLiteral); ok {
			call = "$passed: { try {" + call + "} catch (" + expected.Type.Name + " e) { break $passed; }" +
				`throw new java.lang.AssertionError("Expected exception: " + ` + expected.Type.Name + ".class.getName()); }"
		}
		text.WriteString("{ var $test = new " + k.nestedName() + "();" + calls("$test", "BeforeEach", "Before") +
			"try {" + call + "} finally {" + calls("$test", "AfterEach", "After") + "} }")
	}
	name := k.nestedName()
	return "int $status = 0; try {" + calls(name, "BeforeAll", "BeforeClass") +
		"try {" + text.String() + "} finally {" + calls(name, "AfterAll", "AfterClass") + "}" +
		"} catch (java.lang.Throwable failure) { failure.printStackTrace(); $status = 1; }" +
		"java.lang.Thread.interrupted(); java.lang.Thread.sleep(10); java.lang.System.exit($status);", tests[0]
}

// callBeans calls the @Bean methods of a class, and starts each executor among the results as Spring would.
func callBeans(k *class) (string, syntax.Node) {
	beans := k.marked("Bean")
	if len(beans) == 0 || k.has(syntax.Abstract) {
		return "", nil
	}
	text := "var $configuration = new " + k.nestedName() + "();"
	for _, bean := range beans {
		text += "if ((java.lang.Object) $configuration." + bean.Name + "() instanceof " + k.known("ThreadPoolTaskExecutor").ir.Name +
			` $pool) $pool.startAsBean("` + bean.Name + `");`
	}
	return text, beans[0]
}

// buildPool reaches the first pool of a class that only holds or makes one, so that it can be seen and tried.
func buildPool(k *class) (string, syntax.Node) {
	isPool := func(t *typ) bool { return t.form == declared && t.class.extends(k.known("Executor")) }
	canMake := !k.has(syntax.Abstract) && !k.isEnum() && !k.isInner() &&
		slices.ContainsFunc(k.ownMethods(syntax.Constructor), func(m *method) bool { return m.params == nil })
	for _, decl := range k.decl.Fields {
		if decl.Init != nil && isPool(k.fieldOf(decl).typ) && (canMake || decl.Has(syntax.Static)) {
			return "var $pool = " + k.receiverFor(decl.Modifier) + "." + decl.Name + ";", decl
		}
	}
	for _, decl := range k.decl.Methods {
		if decl.Params == nil && isPool(k.methodOf(decl).result) && (canMake || decl.Has(syntax.Static)) {
			return k.receiverFor(decl.Modifier) + "." + decl.Name + "();", decl
		}
	}
	if canMake && isPool(k.raw) {
		return k.receiverFor(0) + ";", k.decl
	}
	return "", nil
}
