package view

import (
	"strconv"
	"strings"
)

// tags holds the kinds that HTML has an element for. Any other is a span.
var tags = map[string]string{
	"paragraph": "p", "strong": "strong", "code": "code", "list": "ul", "entry": "li",
	"field": "input", "choice": "select", "option": "option", "parameter": "label",
}

// escaper does the work of html.EscapeString, whose package would bring a table of 2,000 entities into the engine.
var escaper = strings.NewReplacer("&", "&amp;", "<", "&lt;", ">", "&gt;", `"`, "&quot;", "\r", "&#13;")

// threadColours is how many colours the style sheet has for threads.
const threadColours = 8

// HTML writes items as markup. All text is escaped.
func HTML(items []Item) string {
	var out strings.Builder
	writeHTML(&out, items)
	return out.String()
}

func writeHTML(out *strings.Builder, items []Item) {
	for i := range items {
		item := &items[i]
		tag := openTag(out, item)
		_, _ = escaper.WriteString(out, item.Text)
		writeHTML(out, item.Children)
		if tag != "" && tag != "input" {
			out.WriteString("</" + tag + ">")
		}
	}
}

func openTag(out *strings.Builder, item *Item) string {
	if item.Kind == "" {
		return ""
	}
	attribute := func(name, value string) {
		if value != "" {
			out.WriteString(" " + name + `="`)
			_, _ = escaper.WriteString(out, value)
			out.WriteByte('"')
		}
	}
	tag, own := tags[item.Kind]
	if !own {
		if tag = "span"; item.Command != "" {
			tag = "button"
		}
	}
	out.WriteString("<" + tag)
	attribute("class", strings.TrimSpace(item.Kind+" "+item.State))
	attribute("data-key", item.Key)
	attribute("data-command", item.Command)
	attribute("aria-label", item.Label)
	if item.Thread != 0 {
		attribute("data-colour", strconv.Itoa(colourOf(int(item.Thread))))
	}
	if item.Start != 0 || item.Extent != 0 {
		attribute("style", "--start:"+decimal(item.Start)+";--extent:"+decimal(item.Extent))
	}
	switch {
	case tag == "button":
		attribute("type", "button")
	case tag == "input" || tag == "option":
		attribute("value", item.Value)
		if item.State == "selected" {
			out.WriteString(" selected")
		}
	case item.Label != "" && tag == "span":
		attribute("role", "img")
	default:
		attribute("data-value", item.Value)
	}
	out.WriteByte('>')
	return tag
}

// colourOf keeps colour 0 for main, and lets the other threads share the rest.
func colourOf(thread int) int {
	if thread == 1 {
		return 0
	}
	return 1 + (thread-2)%(threadColours-1)
}

func decimal(x float64) string {
	return strings.TrimSuffix(strings.TrimRight(strconv.FormatFloat(x, 'f', 4, 64), "0"), ".")
}
