package syntax

import (
	"errors"
	"os"
	"path/filepath"
	"slices"
	"strings"
	"testing"
)

func jvmCases(t testing.TB) []Source {
	names, _ := filepath.Glob("../../../testdata/jvm-cases/*.java")
	if len(names) == 0 {
		t.Fatal("found no programs")
	}
	var sources []Source
	for _, name := range names {
		text, err := os.ReadFile(name)
		if err != nil {
			t.Fatal(err)
		}
		sources = append(sources, Source{name, string(text)})
	}
	return sources
}

func TestProgramsParse(t *testing.T) {
	for _, source := range jvmCases(t) {
		if _, err := Parse(source); err != nil {
			t.Error(err)
		}
	}
}

func words(text string) []string {
	var words []string
	for _, t := range tokenize(blankNonCode(text)) {
		words = append(words, t.text)
	}
	return words
}

func TestPastedTextReadsLikeCleanText(t *testing.T) {
	want := words("a(1,\n2)\n.b();")
	for name, text := range map[string]string{
		"fence":          "Run it's code:\n```java\na(1,\n2)\n.b();\n```\nIt prints:\n```\nx\n```",
		"bare fence":     "```\na(1,\n2)\n.b();\n```\n```\noutput\n```",
		"closing fence":  "a(1,\n2)\n.b();\n```",
		"numbers":        " 9 a(1,\n10 2)\n11\n12.b();",
		"dotted numbers": "1. a(1,\n2. 2)\n3. .b();",
		"barred numbers": "1 | a(1,\n2 | 2)\n3 | .b();",
		"blank first":    "1\n2 a(1,\n3 2)\n4 .b();",
		"column before":  "1\n2\n3\na(1,\n2)\n.b();",
		"column after":   "a(1,\n2)\n.b();\n1\n2\n3\n",
		"fenced numbers": "```java\n1 a(1,\n2 2)\n3 .b();\n```",
		"captions":       "Java\nCopy code\na(1,\n2)\n.b();",
		"glued captions": "java复制代码a(1,\n2)\n.b();复制代码",
		"odd spaces":     "\uFEFFa\u200b(1,\u00a0\r\n\u30002)\r.b();",
		"full width":     "a（1，\n2）\n。b（）；",
		"open comment":   "a(1,\n2)\n.b(); /* output:\n```\n1",
	} {
		if got := words(text); !slices.Equal(got, want) {
			t.Errorf("%s: got %q", name, got)
		}
	}
}

func TestLiterals(t *testing.T) {
	for text, want := range map[string]Literal{
		"-2147483648":                     {Kind: IntLiteral, Int: -1 << 31},
		"0xFFFF_FFFF":                     {Kind: IntLiteral, Int: -1},
		"017L":                            {Kind: LongLiteral, Int: 15},
		"0b101":                           {Kind: IntLiteral, Int: 5},
		"1e-2":                            {Kind: DoubleLiteral, Float: 0.01},
		".1f":                             {Kind: FloatLiteral, Float: float64(float32(0.1))},
		"0x1p3":                           {Kind: DoubleLiteral, Float: 8},
		`'\u0041'`:                        {Kind: CharLiteral, Int: 'A'},
		`"\477\s\\（"`:                     {Kind: StringLiteral, Text: `'7 \（`},
		`"\ud83d\ude00\ud83d"`:            {Kind: StringLiteral, Text: "😀\xed\xa0\xbd"},
		"“a”":                             {Kind: StringLiteral, Text: "a"},
		"\"\"\"\r\n   a \\\n  b\n \"\"\"": {Kind: StringLiteral, Text: "  a  b\n"},
	} {
		_, block, err := ParseStatements(Source{Text: "x = " + text})
		if err != nil {
			t.Errorf("%s: %v", text, err)
			continue
		}
		got := *block.Stmts[0].(*ExprStmt).X.(*Assign).Value.(*Literal)
		if got.Span = (Span{}); got != want {
			t.Errorf("%s: got %+v, want %+v", text, got, want)
		}
	}
}

func TestRefusals(t *testing.T) {
	for text, want := range map[string]string{
		"a()\nb();":                           ":1:4: java.expected ; b",
		"\uFEFF名字 = #;":                       ":1:6: java.unexpected #",
		"class A {\r\n void f() {\r\n}":       ":3:2: java.ends_early }",
		"```java\n1 a();\n2 ...\n```":         ":3:3: java.ellipsis",
		"fun main() {\n}":                     ":1:1: java.kotlin",
		"x = \"a;":                            ":1:5: java.unclosed_quote",
		"x = 2147483648;":                     ":1:5: java.bad_number 2147483648",
		`x = "\q";`:                           `:1:5: java.bad_escape \q`,
		"x = 'ab';":                           ":1:5: java.bad_character 'ab'",
		`x = """a""";`:                        ":1:5: java.bad_text_block",
		"a + b;":                              ":1:1: java.not_a_statement",
		"if (a) int b;":                       ":1:8: java.declaration_not_allowed",
		"class A { f() {} }":                  ":1:11: java.no_result_type f",
		"class A { int x; x = 1; }":           ":1:18: java.statement_in_class",
		"{ void f() {} }":                     ":1:8: java.member_in_method",
		"switch (a) { case 1: case 2 -> {} }": ":1:22: java.mixed_cases",
		"x =":                                 ":1:4: java.unfinished",
		strings.Repeat("{", 5000):             ":1:201: java.too_deep 200",
		"a" + strings.Repeat(".b()", 5000):    ":1:798: java.too_deep 200",
		strings.Repeat(" ", MaxSourceBytes+1): ":1:1: java.too_large 256",
	} {
		if _, err := Parse(Source{Text: text}); err == nil || err.Error() != want {
			t.Errorf("%.40q: got %v, want %s", text, err, want)
		}
	}
}

func TestHighlight(t *testing.T) {
	text := "@Test var x = new List<T>(MAX, 1.5, 'c'); // note\nvar.f(\"open"
	var got []string
	for _, styled := range Highlight(text) {
		got = append(got, styled.Style.String()+" "+text[styled.Start:styled.End])
	}
	want := []string{"annotation @Test", "keyword var", "keyword new", "type List", "type T", "number 1.5", "string 'c'", "comment // note", `string "open`}
	if !slices.Equal(got, want) {
		t.Errorf("got %q", got)
	}
}

func TestFindPool(t *testing.T) {
	for text, want := range map[string][]string{
		"// new ThreadPoolExecutor(0)\np = new ThreadPoolExecutor(1, f(2, 3), new Q<A, B>()) {}; oops": {
			"new ThreadPoolExecutor(1, f(2, 3), new Q<A, B>())", "1", "f(2, 3)", "new Q<A, B>()",
		},
		"p = java.util.concurrent.Executors.newCachedThreadPool().f();": {"java.util.concurrent.Executors.newCachedThreadPool()"},
		"p = newFixedThreadPool( 2 );":                                  {"newFixedThreadPool( 2 )", "2"},
		"E newFixedThreadPool() { return Mine.newFixedThreadPool(2); }": nil,
		"p = new ThreadPoolExecutor(1, ":                                nil,
	} {
		var got []string
		if pool, found := FindPool(text); found {
			got = []string{text[pool.Start:pool.End]}
			for _, arg := range pool.Args {
				got = append(got, text[arg.Range().Start:arg.Range().End])
			}
		}
		if !slices.Equal(got, want) {
			t.Errorf("%s: got %q", text, got)
		}
	}
}

func FuzzParse(f *testing.F) {
	for _, source := range jvmCases(f)[:8] {
		f.Add(source.Text)
	}
	f.Add("```java\n1 var a = switch (b) { case R(int c) when c > 0 -> \"\"\"\n2 \\u0041\"\"\"; }；\n```")
	f.Fuzz(func(t *testing.T, text string) {
		var refusal *Error
		if _, err := Parse(Source{Text: text}); err != nil && (!errors.As(err, &refusal) || refusal.Line < 1 || refusal.Column < 1) {
			t.Errorf("the error has no place: %v", err)
		}
		end := 0
		for _, styled := range Highlight(text) {
			if styled.Start < end || styled.End <= styled.Start || styled.End > len(text) {
				t.Errorf("the range %v is out of order", styled)
			}
			end = styled.End
		}
		FindPool(text)
	})
}
