package main

import (
	"os"
	"strconv"
	"strings"
	"testing"
)

// After a change to the generator or to Lab.java, record again with -programs 60 -record testdata/recorded.txt.
func TestTheModelAgreesWithTheRecordedJVMs(t *testing.T) {
	text, err := os.ReadFile("testdata/recorded.txt")
	if err != nil {
		t.Fatal(err)
	}
	compared := 0
	for title, want := range sections(string(text)) {
		name, releases, _ := strings.Cut(title, " on ")
		for _, release := range strings.Fields(releases) {
			seed, _ := strconv.Atoi(name)
			jdk, _ := strconv.Atoi(release)
			if difference := disagreement(seed, jdk, 2, want); difference != "" {
				t.Errorf("JDK %d, seed %d: %s", jdk, seed, difference)
			}
			compared++
		}
	}
	if compared != 4*60 {
		t.Errorf("compared %d outputs", compared)
	}
}

func TestADifferenceIsReportedAtItsLine(t *testing.T) {
	m, err := compile(1, 25)
	if err != nil {
		t.Fatal(err)
	}
	altered := strings.Replace(m.run(0), "\n", "\nextra\n", 1)
	if got := disagreement(1, 25, 1, altered); !strings.HasPrefix(got, "schedule 0, line 2\n  JVM:   extra\n") {
		t.Errorf("got %q", got)
	}
}
