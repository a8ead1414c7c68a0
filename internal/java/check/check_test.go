package check

import (
	"errors"
	"fmt"
	"os"
	"path/filepath"
	"strings"
	"testing"

	"poolscope/internal/java/lib"
	"poolscope/internal/java/syntax"
	"poolscope/internal/locale"
)

var library = NewLibrary(lib.Sources())

func checkText(text string, jdk int) (*Program, error) {
	return Check([]syntax.Source{{Text: text}}, Options{Library: library, JDK: jdk})
}

func readAll(t testing.TB, pattern string) []syntax.Source {
	names, _ := filepath.Glob(pattern)
	if len(names) == 0 {
		t.Fatalf("nothing matches %s", pattern)
	}
	var sources []syntax.Source
	for _, name := range names {
		text, err := os.ReadFile(name)
		if err != nil {
			t.Fatal(err)
		}
		sources = append(sources, syntax.Source{Name: name, Text: string(text)})
	}
	return sources
}

// markedPrograms reads testdata. Its programs are separated by "---". A program that must be refused has
// "// refused: KEY", perhaps with the arguments, on the line of the error. "// jdk N" at its start chooses a JDK.
func markedPrograms(t testing.TB) (programs []syntax.Source) {
	for _, file := range readAll(t, "testdata/*.txt") {
		line := 1
		for text := range strings.SplitSeq(file.Text, "---\n") {
			programs = append(programs, syntax.Source{Name: fmt.Sprintf("%s:%d", filepath.Base(file.Name), line), Text: text})
			line += strings.Count(text, "\n") + 1
		}
	}
	return programs
}

func TestMarkedPrograms(t *testing.T) {
	english := locale.Load("en")
	for _, program := range markedPrograms(t) {
		jdk := 25
		_, _ = fmt.Sscanf(program.Text, "// jdk %d", &jdk)
		_, err := checkText(program.Text, jdk)
		before, after, marked := strings.Cut(program.Text, "// refused: ")
		var refusal *syntax.Error
		if !errors.As(err, &refusal) || !marked {
			if marked || err != nil {
				t.Errorf("%s: got %v", program.Name, err)
			}
			continue
		}
		want, _, _ := strings.Cut(after, "\n")
		got := strings.TrimPrefix(refusal.Key, "java.")
		if strings.Contains(want, " ") {
			got += " " + strings.Join(refusal.Args, " ")
		}
		if line := strings.Count(before, "\n") + 1; got != want || refusal.Line != line {
			t.Errorf("%s: got %v, want %s on line %d", program.Name, err, want, line)
		}
		sentence, last := english[refusal.Key], len(refusal.Args)-1
		if sentence == "" || strings.Contains(sentence, fmt.Sprintf("{%d}", last+1)) || last >= 0 && !strings.Contains(sentence, fmt.Sprintf("{%d}", last)) {
			t.Errorf("%s: the sentence %q does not suit %v", program.Name, sentence, err)
		}
	}
}

const jvmCases = "../../../testdata/jvm-cases/*.java"

func TestJVMCasesCheck(t *testing.T) {
	for _, source := range readAll(t, jvmCases) {
		if _, err := Check([]syntax.Source{source}, Options{Library: library, JDK: 25}); err != nil {
			t.Error(err)
		}
	}
}

func TestStatement(t *testing.T) {
	program, err := checkText("static void work(int millis) {}\nclass Task {}\nwork(1);", 25)
	if err != nil {
		t.Fatal(err)
	}
	if _, err := program.Statement("pool.shutdwn();"); err == nil || !strings.HasSuffix(err.Error(), ":1:6: java.no_library_member_hint ThreadPoolExecutor shutdwn shutdown") {
		t.Errorf("got %v", err)
	}
	method, err := program.Statement("pool.execute(() -> { new Task(); Main.work(5); })")
	if err != nil || method.Signature() != "run(ThreadPoolExecutor)" {
		t.Errorf("got %v, %v", method, err)
	}
}

// Long chains must neither be refused as too deep nor take more than linear or quadratic time.
func TestLongChains(t *testing.T) {
	for name, text := range map[string]string{
		"sum":     "int a = 1; a = a" + strings.Repeat(" + a", 20000) + ";",
		"concat":  `String a = ""; a = a` + strings.Repeat(" + a", 20000) + ";",
		"and":     "boolean a = true; a = a" + strings.Repeat(" && a", 20000) + ";",
		"else if": "int a = 1;" + strings.Repeat("if (a > 0) a++; else ", 5000) + "a--;",
		"submits": "ExecutorService p = null;" + strings.Repeat("p.submit(() -> ", 40) + "1" + strings.Repeat(")", 40) + ";",
		"lists":   "Object o = " + strings.Repeat("List.of(", 40) + "1" + strings.Repeat(")", 40) + ";",
	} {
		if _, err := checkText(text, 25); err != nil {
			t.Errorf("%s: %v", name, err)
		}
	}
}

func TestLimits(t *testing.T) {
	repeat := func(count int, format string) (text string) {
		for i := range count {
			text += fmt.Sprintf(format, i, i+1)
		}
		return text
	}
	for text, want := range map[string]string{
		"class A {" + repeat(500, "static final int a%d = a%d;") + "}":                                                       "java.too_deep",
		"boolean a = true; a = " + strings.Repeat("(", 50) + "a" + strings.Repeat(strings.Repeat(" && a", 20)+")", 50) + ";": "java.too_deep",
		repeat(500, "class C%d extends C%d {}"):                                                                              "java.too_deep",
		"class A {" + repeat(101, "class C%[1]d {} void f(C%[1]d c%d) {}") + "}":                                             "java.too_many_overloads",
		"var a0 = 1;" + repeat(60, "var a%[2]d = Map.of(a%[1]d, a%[1]d);") + "int n = a60;":                                  "java.mismatch",
	} {
		var refusal *syntax.Error
		if _, err := checkText(text, 25); !errors.As(err, &refusal) || refusal.Key != want {
			t.Errorf("%.40s: got %v, want %s", text, err, want)
		}
	}
}

func BenchmarkCheck(b *testing.B) {
	sources := readAll(b, "../../../testdata/jvm-cases/core_queue_max_reject.java")
	for name, open := range map[string]func() *Library{
		"first": func() *Library { return NewLibrary(lib.Sources()) },
		"again": func() *Library { return library },
	} {
		b.Run(name, func(b *testing.B) {
			b.ReportAllocs()
			for b.Loop() {
				if _, err := Check(sources, Options{Library: open(), JDK: 25}); err != nil {
					b.Fatal(err)
				}
			}
		})
	}
}
