package script_test

import (
	"fmt"
	"strings"
	"testing"

	"poolscope/pool/script"
)

func TestAMistakeInAScriptPanicsWithItsCause(t *testing.T) {
	for want, mistake := range map[string]func(*script.Script){
		"maximumPoolSize must be positive": func(s *script.Script) { s.Pool(script.Config{}) },
		"has no method close()":            func(s *script.Script) { s.Pool(script.Single()).Call("close()") },
		"a string cannot be an argument": func(s *script.Script) {
			s.Thread("main", s.Pool(script.Single()).Call("execute(Runnable)", "task"))
			s.Run(0)
		},
	} {
		t.Run(want, func(t *testing.T) {
			defer func() {
				if got := fmt.Sprint(recover()); !strings.Contains(got, want) {
					t.Errorf("panicked with %s", got)
				}
			}()
			mistake(script.New(25))
		})
	}
}
