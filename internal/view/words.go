package view

import (
	"strconv"
	"strings"
	"time"
	"unicode"
	"unicode/utf8"

	"poolscope/internal/locale"
	"poolscope/pool"
	"poolscope/pool/sim"
)

// Words says things about a world in one language.
type Words struct {
	Catalog locale.Catalog
	World   *sim.World
	// Pools, if known, is how many pools the run has. It shortens "pool-1-thread-2"
	// to "thread-2" if there is one, and to "p1-thread-2" if there are more.
	Pools int
}

func (w Words) say(key string, values ...string) string { return w.Catalog.Format(key, values...) }

// fill makes a sentence of a template, with `code` marked and each slot filled.
func fill(template string, slot func(name string) []Item) []Item {
	var items []Item
	for i, part := range strings.Split(template, "`") {
		var filled []Item
		locale.Split(part, func(text string) {
			if text != "" {
				filled = append(filled, plain(text))
			}
		}, func(name string) { filled = append(filled, slot(name)...) })
		if i%2 == 1 {
			filled = []Item{leaf("code", Text(filled...))}
		}
		items = append(items, filled...)
	}
	return items
}

// phrase is the sentence for a key, with items for its slots {0}, {1} and so on.
func (w Words) phrase(key string, values ...Item) []Item {
	template, known := w.Catalog[key]
	if !known {
		return []Item{plain(key)}
	}
	return fill(template, func(name string) []Item {
		if i, err := strconv.Atoi(name); err == nil && i < len(values) {
			return values[i : i+1]
		}
		return nil
	})
}

func number[N ~int | ~int32 | ~int64](n N) string { return strconv.FormatInt(int64(n), 10) }

func (w Words) shorten(name string) string {
	switch rest, standard := strings.CutPrefix(name, "pool-"); {
	case w.Pools == 0 || !standard || !strings.Contains(rest, "-thread-") || rest[0] < '1' || rest[0] > '9':
		return name
	case w.Pools == 1 && strings.HasPrefix(rest, "1-"):
		return rest[len("1-"):]
	default:
		return "p" + rest
	}
}

func (w Words) thread(id sim.ThreadID) Item {
	if id < 1 || int(id) > len(w.World.Threads) {
		return plain("?")
	}
	return Item{Kind: "thread", Thread: id, Text: w.shorten(w.World.Thread(id).Name())}
}

// tag is a thread's name where room is short. The end stays, since that is where a pool's threads differ.
func (w Words) tag(id sim.ThreadID) Item {
	tag := w.thread(id)
	tag.Text = elide(tag.Text)
	return tag
}

func elide(name string) string {
	const head, tail = 5, 8
	if letters := []rune(name); len(letters) > head+tail+3 {
		return string(letters[:head]) + "…" + string(letters[len(letters)-tail:])
	}
	return name
}

func (w Words) taskName(task sim.Label) string {
	if task == 0 {
		return w.say("task.unnamed")
	}
	return w.say("task.name", number(task))
}

// duration rounds to the largest unit that keeps the number readable.
func (w Words) duration(d time.Duration) string {
	unit, key := time.Second, "time.seconds"
	switch magnitude := d.Abs(); {
	case magnitude >= 48*time.Hour:
		unit, key = 24*time.Hour, "time.days"
	case magnitude >= 2*time.Hour:
		unit, key = time.Hour, "time.hours"
	case magnitude > 2*time.Minute:
		unit, key = time.Minute, "time.minutes"
	case magnitude < time.Second && magnitude > 0:
		unit, key = time.Millisecond, "time.milliseconds"
	}
	grain := unit / 1000
	if unit > time.Second {
		grain = unit / 10
	}
	return w.say(key, decimal(float64(d.Round(grain))/float64(unit)))
}

// clock is a time since the start, always to the millisecond so that a column of them lines up.
func (w Words) clock(now sim.Instant) string {
	return w.say("time.seconds", strconv.FormatFloat(time.Duration(now).Seconds(), 'f', 3, 64))
}

// value shows a number that an action noted, in the format that its slot names.
func (w Words) value(n int64, format string) Item {
	switch format {
	case "task":
		return leaf("strong", w.taskName(sim.Label(n)))
	case "thread":
		return w.thread(sim.ThreadID(n))
	case "time":
		return plain(w.duration(time.Duration(n)))
	case "ctl":
		return plain(pool.Ctl(n).String())
	case "state":
		return plain(pool.Ctl(n).State().String())
	case "count":
		return plain(number(pool.Ctl(n).Count()))
	case "bool":
		return plain(strconv.FormatBool(n != 0))
	}
	return plain(number(n))
}

// doing says in a few words what a thread is waiting for, or that it is not.
func (w Words) doing(t *sim.Thread) string {
	if t.Status != sim.Waiting {
		return w.say("status." + strings.ToLower(t.State()))
	}
	return w.say("wait." + t.Reason.Name)
}

func capitalised(sentence []Item) []Item {
	if len(sentence) > 0 && sentence[0].Kind == "strong" {
		first, size := utf8.DecodeRuneInString(sentence[0].Text)
		sentence[0].Text = string(unicode.ToUpper(first)) + sentence[0].Text[size:]
	}
	return sentence
}

// clip cuts a text to one line of at most so many characters.
func clip(text string, most int) string {
	line, rest, _ := strings.Cut(strings.TrimSpace(text), "\n")
	for i := range line {
		if most--; most < 0 {
			return line[:i] + "…"
		}
	}
	if line = strings.TrimSpace(line); rest != "" {
		return line + " …"
	}
	return line
}

// simpleName is a class's name without its package and outer classes, or "" if it has none of its own.
func simpleName(binary string) string {
	if strings.Contains(binary, "$$") {
		return ""
	}
	return strings.TrimLeft(binary[strings.LastIndexAny(binary, ".$")+1:], "0123456789")
}
