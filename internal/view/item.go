// Package view turns the state of a run into a scene: keyed items with words in the
// reader's language, and no pixels. [HTML] writes a scene for CSS to lay out.
package view

import (
	"strings"

	"poolscope/pool/sim"
)

// Item is one thing in a scene.
type Item struct {
	// Kind says what it is, such as "worker". An item with no kind is plain text.
	Kind string
	// Key is the item's identity from one scene to the next.
	Key string
	// State is words that qualify it, such as "idle current".
	State string
	Text  string
	// Label says in words what the item shows in some other way.
	Label string
	// Thread gives it that thread's colour.
	Thread sim.ThreadID
	// Command is what choosing or changing the item asks the widget to do.
	Command string
	// Value is the content of a field or an option.
	Value string
	// Start and Extent place it along its parent: as fractions, or in lines.
	Start, Extent float64
	Children      []Item
}

func plain(text string) Item { return Item{Text: text} }

func leaf(kind, text string) Item { return Item{Kind: kind, Text: text} }

func group(kind string, children ...Item) Item { return Item{Kind: kind, Children: children} }

func (i Item) keyed(key string) Item {
	i.Key = key
	return i
}

// when adds a word to the item's state if a condition holds.
func (i Item) when(holds bool, state string) Item {
	if holds {
		i.State = strings.TrimSpace(i.State + " " + state)
	}
	return i
}

func (i *Item) add(children ...Item) { i.Children = append(i.Children, children...) }

// Text returns the words of some items and all that they hold.
func Text(items ...Item) string {
	var text strings.Builder
	for _, item := range items {
		text.WriteString(item.Text)
		text.WriteString(Text(item.Children...))
	}
	return text.String()
}
