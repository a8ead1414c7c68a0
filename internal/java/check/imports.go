package check

import (
	"slices"

	"poolscope/internal/java/syntax"
)

// topLevelClass follows Java's order of imports and packages, and then forgives a missing import.
func (s *scope) topLevelClass(name string, at syntax.Node) *class {
	u := s.class.unit
	if k := s.class.outermost(); k.ir.SimpleName == name {
		return k
	}
	for _, imported := range u.Imports {
		if imported.Name != name {
			continue
		}
		if k := s.classIn(imported.Qualifier, name, at); k != nil {
			return k
		}
		if !imported.Static && s.userClasses[name] == nil {
			s.missingClass(imported.Qualifier, name, at)
		}
	}
	if k := s.packageMember(u.Package, name, at); k != nil {
		return k
	}
	if u.implicit != nil && u.implicit.ownMemberClass(name) != nil {
		return u.implicit.ownMemberClass(name)
	}
	if k := s.userClass("", name); k != nil && u.user {
		return k // its package line was not copied
	}
	for _, imported := range u.Imports {
		if imported.Name == "*" {
			if k := s.classIn(imported.Qualifier, name, at); k != nil {
				return k
			}
		}
	}
	if k := s.packageMember("java.lang", name, at); k != nil {
		return k
	}
	if u.user && s.userClasses[name] != nil {
		return s.userClasses[name][0]
	}
	if outer := usualOuterClasses[name]; outer != "" && u.user {
		return s.known(outer).ownMemberClass(name)
	}
	return s.usable(s.libraryClass(s.Library.bySimple[name]), at)
}

// usualOuterClasses holds the member classes that programs import, for those that were pasted without the import.
var usualOuterClasses = map[string]string{
	"AbortPolicy": "ThreadPoolExecutor", "CallerRunsPolicy": "ThreadPoolExecutor", "DiscardPolicy": "ThreadPoolExecutor",
	"DiscardOldestPolicy": "ThreadPoolExecutor", "UncaughtExceptionHandler": "Thread", "Entry": "Map",
}

// classIn finds a class in the package or class that an import names, or returns nil.
func (s *scope) classIn(qualifier, name string, at syntax.Node) *class {
	if k := s.packageMember(qualifier, name, at); k != nil || qualifier == "" {
		return k
	}
	if outer := s.importedClass(qualifier, at); outer != nil {
		if member := outer.memberClass(name); member != nil && s.sees(member.outer, &member.decl.Modifiers) {
			return member
		}
	}
	return nil
}

// importedClass finds a class by its canonical name. A user's class may have been pasted without its package.
func (s *scope) importedClass(canonical string, at syntax.Node) *class {
	qualifier, name := cutLast(canonical)
	if k := s.classIn(qualifier, name, at); k != nil || s.userClasses[name] == nil || !s.class.unit.user {
		return k
	}
	return s.userClasses[name][0]
}

// staticImports returns the classes that may give a static member to code that does not qualify it.
func (s *scope) staticImports(name string, at syntax.Node) (classes []*class) {
	u := s.class.unit
	if u.implicit != nil {
		classes = append(classes, u.implicit)
	}
	for _, wanted := range []string{name, "*"} {
		for _, imported := range u.Imports {
			if !imported.Static || imported.Name != wanted {
				continue
			}
			if k := s.importedClass(imported.Qualifier, at); k != nil {
				classes = append(classes, k)
			} else if wanted == name {
				s.fail(at, "unknown_class", imported.Qualifier)
			}
		}
	}
	return classes
}

// usualStaticImports are what code that was pasted without its imports most likely means.
var usualStaticImports = []string{"org.junit.jupiter.api.Assertions", "org.assertj.core.api.Assertions", "java.util.concurrent.TimeUnit"}

// forgottenImports returns where to look for a static member that nothing else declares.
func (s *scope) forgottenImports() []*class {
	u := s.class.unit
	if !u.user || slices.ContainsFunc(u.Imports, func(imported syntax.Import) bool { return imported.Static }) {
		return nil
	}
	classes := slices.Clone(s.topLevel)
	for _, qualified := range usualStaticImports {
		if k := s.libraryClass(qualified); k != nil {
			classes = append(classes, k)
		}
	}
	return classes
}
