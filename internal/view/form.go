package view

import (
	"slices"

	"poolscope/internal/locale"
	"poolscope/internal/parameters"
)

// Form is the seven parameters of the first pool in a source text, and the Java that they make.
func Form(catalog locale.Catalog, source string) []Item {
	form, found := parameters.Read(source)
	if !found {
		return []Item{group("paragraph", Words{Catalog: catalog}.phrase("form.none")...)}
	}
	var fields []Item
	for _, field := range form.Fields() {
		input := Item{Kind: "field", Value: field.Value, Command: "set " + field.Name}
		if field.Choices != nil {
			input = Item{Kind: "choice", Command: input.Command}
			if !slices.Contains(field.Choices, field.Value) {
				input.add(Item{Kind: "option", State: "selected", Value: field.Value, Text: clip(field.Value, 40)})
			}
		}
		for _, choice := range field.Choices {
			text, named := catalog["form.choice."+choice]
			if !named {
				text = choice
			}
			input.add(Item{Kind: "option", Value: choice, Text: text}.when(choice == field.Value, "selected"))
		}
		parameter := group("parameter", leaf("code", field.Name), input, leaf("note", catalog.Format("form."+field.Name)))
		fields = append(fields, parameter.keyed(field.Name))
	}
	return []Item{group("parameters", fields...), group("source", Highlighted(form.Java())...)}
}
