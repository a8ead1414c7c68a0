package lib_test

import (
	"flag"
	"fmt"
	"maps"
	"os"
	"slices"
	"strings"
	"testing"

	"poolscope/internal/java/syntax"
)

var update = flag.Bool("update", false, "write the list in docs/library.md again")

const (
	manualPath = "../../../docs/library.md"
	listMarker = "<!-- Generated from here on by: go test ./internal/java/lib -update -->\n"
)

func TestManualListsTheLibrary(t *testing.T) {
	manual, err := os.ReadFile(manualPath)
	if err != nil {
		t.Fatal(err)
	}
	prose, _, _ := strings.Cut(string(manual), listMarker)
	want := prose + listMarker + classList(declaredClasses(t))
	switch {
	case *update:
		if err := os.WriteFile(manualPath, []byte(want), 0o644); err != nil {
			t.Fatal(err)
		}
	case string(manual) != want:
		t.Error("docs/library.md is stale; run: go test ./internal/java/lib -update")
	}
}

// classList has a table for each package, and beneath it the classes that add no member to their supertypes'.
func classList(classes []declared) string {
	hidden, packages := map[string]declared{}, map[string][]declared{}
	for _, d := range classes {
		if d.public {
			packages[d.pkg] = append(packages[d.pkg], d)
		} else {
			hidden[d.name] = d
		}
	}
	var text strings.Builder
	for _, pkg := range slices.Sorted(maps.Keys(packages)) {
		var rows, bare []string
		for _, d := range packages[pkg] {
			name := "`" + d.name + "`" + sinceNote(sinceOf(&d.Modifiers))
			if members := d.members(hidden); members != nil {
				rows = append(rows, "| "+name+" | "+strings.Join(members, ", ")+" |\n")
			} else {
				bare = append(bare, name)
			}
		}
		fmt.Fprintf(&text, "\n### %s\n", pkg)
		if rows != nil {
			text.WriteString("\n| Class | Members |\n|---|---|\n" + strings.Join(rows, ""))
		}
		if bare != nil {
			text.WriteString("\n" + strings.Join(bare, ", ") + "\n")
		}
	}
	return text.String()
}

// members names what the class and its hidden superclasses show, each with the first JDK that has any overload.
func (d declared) members(hidden map[string]declared) (names []string) {
	since := map[string]int{}
	add := func(name string, modifiers *syntax.Modifiers) {
		if known, seen := since[name]; !seen || sinceOf(modifiers) < known {
			since[name] = sinceOf(modifiers)
		}
	}
	for ; d.Class != nil; d = hidden[superName(d.Class)] {
		for _, field := range d.Fields {
			if field.EnumConstant || field.Block == nil && d.shows(field.Modifier) {
				add(field.Name, &field.Modifiers)
			}
		}
		for _, method := range d.Methods {
			if method.Name != syntax.Constructor && d.shows(method.Modifier) {
				add(method.Name, &method.Modifiers)
			}
		}
	}
	for _, name := range slices.Sorted(maps.Keys(since)) {
		names = append(names, name+sinceNote(since[name]))
	}
	return names
}

func superName(class *syntax.Class) string {
	if class.Extends == nil {
		return ""
	}
	return class.Extends.Name
}

func sinceOf(modifiers *syntax.Modifiers) int {
	if annotation := modifiers.Annotation("Since"); annotation != nil {
		return int(annotation.Args["value"].(*syntax.Literal).Int)
	}
	return 0
}

func sinceNote(release int) string {
	if release == 0 {
		return ""
	}
	return fmt.Sprintf(" (%d+)", release)
}
