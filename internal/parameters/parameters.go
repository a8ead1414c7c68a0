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
	// Java forbids a lambda to reuse the name of a local, so these take names that programs do not.
	factory: {
		{"default", defaultFactory},
		{"named", `workerLoop -> new Thread(workerLoop, "worker")`},
		{"daemon", "workerLoop -> { Thread asDaemon = new Thread(workerLoop); asDaemon.setDaemon(true); return asDaemon; }"},
		{"refusing", "workerLoop -> null"},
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
	// queueKind is one of queueNames, or "" for a queue that the form cannot take apart. capacity is where its size stands.
	queueKind string
	capacity  syntax.Span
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
	f.queueKind = "LinkedBlockingQueue"
	places := []int{factory}
	switch found.Name {
	case "newFixedThreadPool":
		places = []int{core, factory}
	case "newCachedThreadPool":
		f.values = [7]string{"0", "Integer.MAX_VALUE", "60", "TimeUnit.SECONDS", "new SynchronousQueue<>()", defaultFactory, defaultHandler}
		f.queueKind = "SynchronousQueue"
	case "ThreadPoolExecutor":
		if len(found.Args) <= queue {
			return nil, false
		}
		f.readQueue(found.Args[queue])
		places = []int{core, maximum, keepAlive, unit, queue, factory, handler}
		if len(found.Args) == 6 && isHandler(source, found.Args[factory]) {
			places[factory] = handler
		}
	}
	if len(found.Args) > len(places) {
		return nil, false
	}
	for i, argument := range found.Args {
		if f.values[places[i]] = f.text(argument.Range()); found.Name == "ThreadPoolExecutor" {
			f.written[places[i]] = argument.Range()
		}
	}
	if found.Name == "newFixedThreadPool" {
		f.values[maximum] = f.values[core]
	}
	return f, true
}

func (f *Form) text(span syntax.Span) string { return f.source[span.Start:span.End] }

func (f *Form) readQueue(argument syntax.Expr) {
	f.queueKind = ""
	if made, ok := argument.(*syntax.New); ok && made.Body == nil && slices.Contains(queueNames, made.Type.Name) {
		if f.queueKind = made.Type.Name; takesCapacity[f.queueKind] && len(made.Args) > 0 {
			f.capacity = made.Args[0].Range()
		}
	}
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
			if fields[i] = (Field{name, cmp.Or(f.queueKind, f.values[i]), queueNames}); takesCapacity[f.queueKind] {
				fields = append(fields, Field{Name: "capacity", Value: f.text(f.capacity)})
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
