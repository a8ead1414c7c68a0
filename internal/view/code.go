package view

import (
	"errors"
	"strings"

	"poolscope/internal/java/syntax"
	"poolscope/internal/locale"
)

var styleKinds = [...]string{
	syntax.StyleKeyword: "keyword", syntax.StyleType: "type", syntax.StyleString: "string",
	syntax.StyleNumber: "literal", syntax.StyleComment: "comment", syntax.StyleAnnotation: "annotation",
}

// Highlighted returns Java as pieces of text, each of the kind that decides its colour.
func Highlighted(java string) []Item {
	var items []Item
	done := 0
	for _, styled := range syntax.Highlight(java) {
		items = append(items, plain(java[done:styled.Start]), leaf(styleKinds[styled.Style], java[styled.Start:styled.End]))
		done = styled.End
	}
	return append(items, plain(java[done:]))
}

// Code returns a program as one highlighted item per line.
func Code(source string) []Item {
	lines := []Item{group("line")}
	for _, piece := range Highlighted(source) {
		for i, part := range strings.Split(piece.Text, "\n") {
			if i > 0 {
				lines = append(lines, group("line"))
			}
			if part = strings.TrimSuffix(part, "\r"); part != "" {
				lines[len(lines)-1].add(leaf(piece.Kind, part))
			}
		}
	}
	return lines
}

// Reason says why a program cannot run.
func Reason(catalog locale.Catalog, problem error) []Item {
	words := Words{Catalog: catalog}
	mistake, located := errors.AsType[*syntax.Error](problem)
	if !located {
		return words.phrase("problem.internal", leaf("code", problem.Error()))
	}
	var values []Item
	for _, value := range mistake.Args {
		values = append(values, plain(value))
	}
	return words.phrase(mistake.Key, values...)
}

// Problem returns the sentence and the marks that stand in for a run when a program cannot run.
func Problem(catalog locale.Catalog, lines []string, problem error) (sentence, marks []Item) {
	title := leaf("strong", catalog.Format("problem"))
	reason := group("paragraph", Reason(catalog, problem)...)
	mistake, located := errors.AsType[*syntax.Error](problem)
	if !located || mistake.Line < 1 || mistake.Line > len(lines) {
		return []Item{group("problem", title, reason)}, nil
	}
	line, column := number(mistake.Line), number(mistake.Column)
	where := Item{Kind: "link", Text: catalog.Format("problem.where", line, column), Command: "locate " + line + " " + column}
	characters := []rune(lines[mistake.Line-1] + " ")
	start := min(max(mistake.Column-1, 0), len(characters)-1)
	end := min(start+max(mistake.Length, 1), len(characters))
	ghost := group("ghost", plain(string(characters[:start])), leaf("wrong", string(characters[start:end])))
	mark := Item{Kind: "mark", State: "current error", Key: line, Start: float64(mistake.Line - 1), Children: []Item{ghost}}
	const context = 40
	excerpt := group("excerpt", plain(strings.TrimLeft(string(characters[max(0, start-context):start]), " \t")),
		leaf("wrong", string(characters[start:min(end, start+context)])), plain(clip("."+string(characters[min(end, start+context):]), context)[1:]))
	return []Item{group("problem", title, where, reason, excerpt)}, []Item{mark}
}

// Notice is a message that comes before the sentence.
func Notice(catalog locale.Catalog, key string) Item {
	return group("notice", Words{Catalog: catalog}.phrase(key)...)
}
