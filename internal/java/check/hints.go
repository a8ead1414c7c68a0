package check

import (
	"maps"
	"slices"
	"strings"

	"poolscope/internal/java/syntax"
)

// failWithHint refuses a name. If one of the candidates is close, it comes last among the arguments of key_hint.
func (s *scope) failWithHint(at syntax.Node, key, name string, candidates []string, args ...string) {
	if hint := nearest(name, candidates); hint != "" {
		s.fail(at, key+"_hint", append(args, hint)...)
	}
	s.fail(at, key, args...)
}

// nearest returns the candidate that name is most likely a slip for, or "".
func nearest(name string, candidates []string) string {
	slices.Sort(candidates)
	best, least := "", min(len(name)/3, 3)+1
	for _, candidate := range candidates {
		if candidate == name || max(len(candidate)-len(name), len(name)-len(candidate)) >= least || len(name) > 64 {
			continue
		}
		if d := editDistance(strings.ToLower(name), strings.ToLower(candidate)); d < least {
			best, least = candidate, d
		}
	}
	return best
}

// editDistance counts insertions, deletions, replacements and swaps of neighbours.
func editDistance(a, b string) int {
	d := make([][]int, len(a)+1)
	for i := range d {
		d[i] = make([]int, len(b)+1)
		for j := range d[i] {
			switch {
			case i == 0 || j == 0:
				d[i][j] = i + j
			case a[i-1] == b[j-1]:
				d[i][j] = d[i-1][j-1]
			case i > 1 && j > 1 && a[i-1] == b[j-2] && a[i-2] == b[j-1]:
				d[i][j] = 1 + min(d[i-1][j], d[i][j-1], d[i-2][j-2])
			default:
				d[i][j] = 1 + min(d[i-1][j], d[i][j-1], d[i-1][j-1])
			}
		}
	}
	return d[len(a)][len(b)]
}

// replacements names the nearest supported class for some that demos use and the library lacks.
var replacements = map[string]string{
	"DefaultThreadFactory": "ThreadFactoryBuilder", "NamedThreadFactory": "ThreadFactoryBuilder",
	"ListeningScheduledExecutorService": "ScheduledExecutorService", "ListenableFuture": "CompletableFuture",
	"ThreadPoolTaskScheduler": "ScheduledThreadPoolExecutor", "StructuredTaskScope": "ExecutorService",
	"LogManager": "LoggerFactory", "LogFactory": "LoggerFactory", "Logger": "org.slf4j.Logger",
	"TransmittableThreadLocal": "InheritableThreadLocal", "ScopedValue": "ThreadLocal",
	"AtomicIntegerFieldUpdater": "AtomicInteger", "AtomicLongFieldUpdater": "AtomicLong", "AtomicReferenceFieldUpdater": "AtomicReference",
	"EnumSet": "TreeSet", "Sets": "HashSet", "ImmutableList": "List.of", "ImmutableMap": "Map.of",
	"ZoneOffset": "ZoneId.systemDefault()", "TimeZone": "ZoneId.systemDefault()",
	"StopWatch": "org.springframework.util.StopWatch", "Stopwatch": "org.springframework.util.StopWatch",
}

func (s *scope) classNames() []string {
	names := slices.Collect(maps.Keys(s.userClasses))
	for outer := s; outer != nil; outer = outer.parent {
		if outer.members != nil {
			for _, decl := range outer.members.decl.Classes {
				names = append(names, decl.Name)
			}
		}
	}
	return slices.AppendSeq(names, maps.Keys(s.Library.bySimple))
}

func (s *scope) unknownType(name string, at syntax.Node) {
	switch {
	case name == "val":
		s.fail(at, "kotlin")
	case name == "var":
		s.fail(at, "var_needs_type")
	case replacements[name] != "":
		s.fail(at, "unsupported_hint", name, replacements[name])
	}
	s.failWithHint(at, "unknown_class", name, s.classNames(), name)
}

// missingClass refuses a class that is named with its package.
func (s *scope) missingClass(pkg, name string, at syntax.Node) {
	qualified := strings.TrimPrefix(pkg+"."+name, ".")
	if replacement := replacements[name]; replacement != "" {
		s.fail(at, "unsupported_hint", qualified, replacement)
	}
	neighbours := slices.DeleteFunc(s.classNames(), func(other string) bool { return s.Library.files[pkg+"."+other] == nil })
	s.failWithHint(at, "unknown_class", name, neighbours, qualified)
}

func (s *scope) unknownVariable(name *syntax.Ident) {
	if name.Name == "log" {
		s.fail(name, "unknown_log")
	}
	s.failWithHint(name, "unknown_name", name.Name, s.namesInScope(), name.Name)
}

// namesInScope lists variables and methods.
func (s *scope) namesInScope() (names []string) {
	for outer := s; outer != nil; outer = outer.parent {
		if outer.local != nil {
			names = append(names, outer.local.name)
		}
		if outer.members != nil {
			names = append(names, s.memberNames(outer.members)...)
		}
	}
	return names
}

func (s *scope) memberNames(k *class) (names []string) {
	for _, owner := range k.lineage() {
		add := func(name string, modifiers *syntax.Modifiers) {
			if s.sees(owner, modifiers) && !s.isTooNew(modifiers) && name != syntax.Constructor {
				names = append(names, name)
			}
		}
		for _, decl := range owner.decl.Fields {
			add(decl.Name, &decl.Modifiers)
		}
		for _, decl := range owner.decl.Methods {
			add(decl.Name, &decl.Modifiers)
		}
		for _, decl := range owner.decl.Classes {
			add(decl.Name, &decl.Modifiers)
		}
	}
	return names
}

// unknownMember refuses site.name. For a class of the library, the member may well exist in the JDK.
func (s *scope) unknownMember(site *typ, name syntax.Ident) {
	if erased := s.erasure(site); erased.form == declared && !erased.class.ir.User && erased != s.object {
		pool := s.libraryClass("java.util.concurrent.ThreadPoolExecutor")
		if pool != nil && pool != erased.class && pool.extends(erased.class) && slices.Contains(s.memberNames(pool), name.Name) {
			s.fail(name, "needs_cast", erased.String(), name.Name, pool.name())
		}
	}
	key := "no_member"
	var candidates []string
	for _, t := range s.classTypes(site) {
		if t.form == declared {
			candidates = append(candidates, s.memberNames(t.class)...)
			if !t.class.ir.User && t != s.object {
				key = "no_library_member"
			}
		}
	}
	s.failWithHint(name, key, name.Name, candidates, s.erasure(site).String(), name.Name)
}

// refusedAnnotations would change what a program does, so they cannot be ignored as the others are.
var refusedAnnotations = map[string]string{
	"Async": "async", "Scheduled": "scheduled", "ConfigurationProperties": "injection",
	"Autowired": "injection", "Resource": "injection", "Inject": "injection", "Value": "injection", "PostConstruct": "injection",
	"Data": "lombok", "Getter": "lombok", "Setter": "lombok", "Builder": "lombok", "ToString": "lombok", "EqualsAndHashCode": "lombok",
	"SuperBuilder": "lombok", "Accessors": "lombok", "FieldDefaults": "lombok", "UtilityClass": "lombok", "With": "lombok",
	"AllArgsConstructor": "lombok", "RequiredArgsConstructor": "lombok", "NoArgsConstructor": "lombok",
	"Synchronized": "lombok", "Cleanup": "lombok",
	"RepeatedTest": "test", "ParameterizedTest": "test", "Nested": "test", "TestFactory": "test",
}

func (s *scope) checkAnnotations(modifiers *syntax.Modifiers) {
	for _, annotation := range modifiers.Annotations {
		if key := refusedAnnotations[annotation.Name]; key != "" && !annotation.Expanded && s.userClasses[annotation.Name] == nil {
			s.fail(annotation, "annotation_"+key, annotation.Name)
		}
	}
}
