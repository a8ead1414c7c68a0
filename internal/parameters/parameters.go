// Package parameters reads and rewrites the seven arguments of the first pool in a source text.
package parameters

import (
	"cmp"
	"slices"
	"strings"

	"poolscope/internal/java/syntax"
)

// The constructor's arguments, in order.
const (
	core = iota
	maximum
	keepAlive
	unit
	queue
	factory
	handler
)

const (
	defaultFactory  = "Executors.defaultThreadFactory()"
	defaultHandler  = "new ThreadPoolExecutor.AbortPolicy()"
	defaultCapacity = "2"
)

// choice is a value that the form offers by name.
type choice struct{ name, java string }

var choices = map[int][]choice{
	unit: {{"MILLISECONDS", "TimeUnit.MILLISECONDS"}, {"SECONDS", "TimeUnit.SECONDS"}, {"MINUTES", "TimeUnit.MINUTES"}},
	factory: {
		{"default", defaultFactory},
		{"named", `job -> new Thread(job, "worker")`},
		{"daemon", "job -> { Thread made = new Thread(job); made.setDaemon(true); return made; }"},
		{"refusing", "job -> null"},
	},
	handler: {
		{"AbortPolicy", defaultHandler},
		{"CallerRunsPolicy", "new ThreadPoolExecutor.CallerRunsPolicy()"},
		{"DiscardPolicy", "new ThreadPoolExecutor.DiscardPolicy()"},
		{"DiscardOldestPolicy", "new ThreadPoolExecutor.DiscardOldestPolicy()"},
	},
}

var (
	names      = [...]string{"corePoolSize", "maximumPoolSize", "keepAliveTime", "unit", "workQueue", "threadFactory", "handler"}
	queueNames = []string{"ArrayBlockingQueue", "LinkedBlockingQueue", "SynchronousQueue", "LinkedBlockingDeque", "LinkedTransferQueue"}
	// takesCapacity holds the queues that may be bounded.
	takesCapacity = map[string]bool{"ArrayBlockingQueue": true, "LinkedBlockingQueue": true, "LinkedBlockingDeque": true}
)

// Form is a pool's construction in a source text.
type Form struct {
	source string
	whole  syntax.Span
	// values is the Java of each argument. written is where it stands, or empty where the source leaves it implied.
	values  [7]string
	written [7]syntax.Span
}

// Field is one input of the form.
type Field struct {
	// Value is Java, or the name of one of the Choices. A field with no choices takes any Java expression.
	Name, Value string
	Choices     []string
}

// Read finds the first pool in a source text. A factory method reads as the constructor call that it stands for.
func Read(source string) (*Form, bool) {
	found, ok := syntax.FindPool(source)
	if !ok {
		return nil, false
	}
	f := &Form{source: source, whole: found.Span}
	f.values = [7]string{"1", "1", "0", "TimeUnit.MILLISECONDS", "new LinkedBlockingQueue<>()", defaultFactory, defaultHandler}
	places := []int{factory}
	switch found.Name {
	case "newFixedThreadPool":
		places = []int{core, factory}
	case "newCachedThreadPool":
		f.values = [7]string{"0", "Integer.MAX_VALUE", "60", "TimeUnit.SECONDS", "new SynchronousQueue<>()", defaultFactory, defaultHandler}
	case "ThreadPoolExecutor":
		places = []int{core, maximum, keepAlive, unit, queue, factory, handler}
		if len(found.Args) == 6 && looksLikeHandler(f.text(found.Args[factory])) {
			places[factory] = handler
		} else if len(found.Args) < 5 {
			return nil, false
		}
	}
	if len(found.Args) > len(places) {
		return nil, false
	}
	for i, argument := range found.Args {
		if f.values[places[i]] = f.text(argument); found.Name == "ThreadPoolExecutor" {
			f.written[places[i]] = argument
		}
	}
	if found.Name == "newFixedThreadPool" {
		f.values[maximum] = f.values[core]
	}
	return f, true
}

func (f *Form) text(span syntax.Span) string { return f.source[span.Start:span.End] }

// looksLikeHandler tells the two six-argument constructors apart, which must work while the program does not compile.
func looksLikeHandler(java string) bool {
	if parameters, _, lambda := strings.Cut(java, "->"); lambda && !strings.Contains(parameters, "{") {
		return strings.Contains(parameters, ",")
	}
	head, _, _ := strings.Cut(strings.ToLower(java), "(")
	return !strings.Contains(head, "factory") && slices.ContainsFunc([]string{"policy", "handler", "reject"}, func(word string) bool {
		return strings.Contains(head, word)
	})
}

// queueParts takes "new ArrayBlockingQueue<>(2)" apart. For anything else the name is all of it.
func queueParts(java string) (name, capacity string) {
	rest, made := strings.CutPrefix(java, "new ")
	head, arguments, _ := strings.Cut(rest, "(")
	head, _, _ = strings.Cut(head, "<")
	head = strings.TrimSpace(head[strings.LastIndex(head, ".")+1:])
	if arguments, closed := strings.CutSuffix(arguments, ")"); made && closed && slices.Contains(queueNames, head) {
		if !takesCapacity[head] {
			return head, ""
		}
		return head, strings.TrimSpace(arguments)
	}
	return java, ""
}

// Fields returns the form's inputs. A queue that may be bounded has a field of its own for its capacity.
func (f *Form) Fields() []Field {
	var fields []Field
	for i, name := range names {
		field := Field{Name: name, Value: f.values[i]}
		for _, c := range choices[i] {
			field.Choices = append(field.Choices, c.name)
			if java := f.values[i]; java == c.java || java == c.name || java == "new "+c.name+"()" {
				field.Value = c.name
			}
		}
		if fields = append(fields, field); i == queue {
			kind, capacity := queueParts(f.values[i])
			if fields[i] = (Field{name, kind, queueNames}); takesCapacity[kind] {
				fields = append(fields, Field{Name: "capacity", Value: capacity})
			}
		}
	}
	return fields
}

// Java returns the construction as the source has it.
func (f *Form) Java() string {
	indent := f.indent()
	return strings.ReplaceAll(f.text(f.whole), "\n"+indent, "\n")
}

func (f *Form) indent() string {
	line := f.source[strings.LastIndexByte(f.source[:f.whole.Start], '\n')+1:]
	return line[:len(line)-len(strings.TrimLeft(line, " \t"))]
}

// Set returns the source with one field changed and as little else as possible.
func (f *Form) Set(name, value string) string {
	value = strings.TrimSpace(value)
	place := slices.Index(names[:], name)
	kind, capacity := queueParts(f.values[queue])
	switch {
	case name == "capacity":
		place, value = queue, newQueue(kind, value)
	case place == queue && slices.Contains(queueNames, value):
		value = newQueue(value, capacity)
	case place < 0 || value == "":
		return f.source
	}
	for _, c := range choices[place] {
		if c.name == value {
			value = c.java
		}
	}
	values := f.values
	values[place] = value
	if span := f.written[place]; span.End != 0 {
		return f.source[:span.Start] + value + f.source[span.End:]
	}
	return f.source[:f.whole.Start] + f.spell(values) + f.source[f.whole.End:]
}

func newQueue(kind, capacity string) string {
	if !takesCapacity[kind] {
		capacity = ""
	}
	if kind == "ArrayBlockingQueue" {
		capacity = cmp.Or(capacity, defaultCapacity)
	}
	return "new " + kind + "<>(" + capacity + ")"
}

func (f *Form) spell(values [7]string) string {
	lines := []string{strings.Join(values[core:queue], ", "), values[queue]}
	if values[factory] != defaultFactory {
		lines = append(lines, values[factory])
	}
	if values[handler] != defaultHandler {
		lines = append(lines, values[handler])
	}
	newline := "\n" + f.indent() + "    "
	return "new ThreadPoolExecutor(" + newline + strings.Join(lines, ","+newline) + ")"
}
