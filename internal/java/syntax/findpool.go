package syntax

// PoolConstruction is where a source text builds a pool.
type PoolConstruction struct {
	Span        // the whole expression, without the body of an anonymous subclass
	Name string // "ThreadPoolExecutor", or the name of the method of Executors
	Args []Expr
}

var poolFactories = wordSet("newFixedThreadPool newCachedThreadPool newSingleThreadExecutor")

// FindPool returns the first "new ThreadPoolExecutor(...)" or call of newFixedThreadPool, newCachedThreadPool
// or newSingleThreadExecutor. Only that expression has to parse, not the rest of the text.
func FindPool(text string) (PoolConstruction, bool) {
	if len(text) > MaxSourceBytes {
		return PoolConstruction{}, false
	}
	code := blankNonCode(text)
	tokens := tokenize(code)
	for i := 0; i+1 < len(tokens); i++ {
		name := tokens[i].text
		if tokens[i+1].text != "(" || name != "ThreadPoolExecutor" && !poolFactories[name] {
			continue
		}
		first := i
		for first >= 2 && tokens[first-1].text == "." && tokens[first-2].kind == identifier {
			first -= 2
		}
		var before token
		if first > 0 {
			before = tokens[first-1]
		}
		if before.text == "new" {
			first--
		} else if !poolFactories[name] || before.kind == identifier || first < i && tokens[i-2].text != "Executors" {
			continue // a declaration, or someone else's method
		}
		p := newParser(&File{Source: Source{Text: text}}, code, tokens[i+1].Start)
		args, err := p.tryArguments()
		if err != nil {
			break
		}
		return PoolConstruction{p.from(tokens[first].Start), name, args}, true
	}
	return PoolConstruction{}, false
}

func (p *parser) tryArguments() (args []Expr, err error) {
	defer Catch(&err)
	return p.arguments(), nil
}
