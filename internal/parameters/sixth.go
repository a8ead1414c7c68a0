package parameters

import (
	"slices"
	"strings"

	"poolscope/internal/java"
	"poolscope/internal/java/syntax"
)

const newestJDK = 25

// isHandler tells the two six-argument constructors apart by their last argument.
func isHandler(source string, argument syntax.Expr) bool {
	switch e := argument.(type) {
	case *syntax.Lambda:
		return len(e.Params) == 2
	case *syntax.New:
		if slices.ContainsFunc(choices[handler], func(c choice) bool { return c.name == e.Type.Name }) {
			return true
		}
	}
	// Only its type can tell, and the seven-argument constructor has a place for either.
	span := argument.Range()
	switch {
	case compiles(source[:span.Start] + defaultFactory + ", " + source[span.Start:]):
		return true
	case compiles(source[:span.End] + ", " + defaultHandler + source[span.End:]):
		return false
	}
	return soundsLikeHandler(source[span.Start:span.End])
}

func compiles(source string) bool {
	_, err := java.Compile([]java.File{{Name: "Main.java", Text: source}}, newestJDK)
	return err == nil
}

// soundsLikeHandler keeps the form in place while the program is being typed and does not compile.
func soundsLikeHandler(argument string) bool {
	head, _, _ := strings.Cut(strings.ToLower(strings.TrimPrefix(argument, "(")), "(")
	return !strings.Contains(head, "factory") && slices.ContainsFunc([]string{"policy", "handler", "reject"}, func(word string) bool {
		return strings.Contains(head, word)
	})
}
