package browsertest

import (
	"fmt"
	"os"
	"path/filepath"
	"strings"
	"testing"
)

func TestRecordedPrograms(t *testing.T) {
	programs, _ := filepath.Glob(root + "/testdata/jvm-cases/*.java")
	if len(programs) == 0 {
		t.Fatal("no recorded programs")
	}
	page := newTab(t).visit("en/play/")
	for _, program := range programs {
		stem := strings.TrimSuffix(program, ".java")
		for _, jdk := range []int{8, 17, 25} {
			t.Run(fmt.Sprint(filepath.Base(stem), "/", jdk), func(t *testing.T) {
				recording := fmt.Sprintf("%s.jdk%d.out", stem, jdk)
				if _, err := os.Stat(recording); err != nil {
					recording = stem + ".out"
				}
				p := page.during(t)
				p.follow(fmt.Sprint(fragment(read(t, program)), "&jdk=", jdk))
				p.prints(read(t, recording))
				p.shows(".ending.never")
			})
		}
	}
}

func read(t *testing.T, name string) string {
	content, err := os.ReadFile(name)
	if err != nil {
		t.Fatal(err)
	}
	return string(content)
}
