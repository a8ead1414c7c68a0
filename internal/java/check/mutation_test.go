package check

import (
	"errors"
	"math/rand/v2"
	"regexp"
	"testing"
	"unicode"

	"poolscope/internal/java/syntax"
)

var tokenPattern = regexp.MustCompile(`//.*|"(?:\\.|[^"\n])*"|\w+|->|::|\+\+|--|&&|\|\||\S`)

// mutate drops a token, or puts another token of the text in its place or before it.
func mutate(text string, tokens [][]int, random *rand.Rand) string {
	at, other := tokens[random.IntN(len(tokens))], tokens[random.IntN(len(tokens))]
	isWord := func(token []int) bool { return unicode.IsLetter(rune(text[token[0]])) }
	for isWord(at) != isWord(other) {
		other = tokens[random.IntN(len(tokens))]
	}
	replacement := text[other[0]:other[1]]
	switch random.IntN(6) {
	case 0:
		replacement = ""
	case 1:
		replacement += " " + text[at[0]:at[1]]
	}
	return text[:at[0]] + replacement + text[at[1]:]
}

// A slip of one token gives a program that checks, or an error within it. Bytewise fuzzing seldom gets past the parser.
func TestSlipsNeverPanic(t *testing.T) {
	random := rand.New(rand.NewPCG(1, 2))
	for _, source := range readAll(t, "../../../testdata/java-cases/language_*.java") {
		tokens := tokenPattern.FindAllStringIndex(source.Text, -1)
		for range 300 {
			checksOrIsRefused(t, mutate(source.Text, tokens, random))
		}
	}
}

func checksOrIsRefused(t *testing.T, text string) {
	defer func() {
		if failure := recover(); failure != nil {
			t.Fatalf("%v\n%s", failure, text)
		}
	}()
	var refusal *syntax.Error
	if _, err := checkText(text, 25); err != nil && (!errors.As(err, &refusal) || refusal.File != "") {
		t.Errorf("%v is not about the program:\n%s", err, text)
	}
}

func FuzzCheck(f *testing.F) {
	for _, program := range markedPrograms(f) {
		f.Add(program.Text)
	}
	f.Fuzz(checksOrIsRefused)
}
