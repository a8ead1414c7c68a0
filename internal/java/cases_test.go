package java_test

import (
	"fmt"
	"os"
	"path/filepath"
	"strings"
	"testing"

	"poolscope/internal/java"
	"poolscope/pool/sim"
)

// releases are the JDKs on which the cases were recorded.
var releases = []int{25, 17, 8}

// recordedCase is a program beside what real JVMs printed for it.
type recordedCase struct {
	name, path, source string
	// since is the oldest release that compiles it, from a first line such as "// since 17".
	since int
}

func casesIn(t testing.TB, folders ...string) []recordedCase {
	var cases []recordedCase
	for _, folder := range folders {
		paths, _ := filepath.Glob(filepath.Join("../../testdata", folder, "*.java"))
		if len(paths) == 0 {
			t.Fatal("no cases in", folder)
		}
		for _, path := range paths {
			source, err := os.ReadFile(path)
			if err != nil {
				t.Fatal(err)
			}
			c := recordedCase{name: strings.TrimSuffix(filepath.Base(path), ".java"), path: path, source: string(source)}
			_, _ = fmt.Sscanf(c.source, "// since %d", &c.since)
			cases = append(cases, c)
		}
	}
	return cases
}

// outputPath names the file for a release's output. Only the newest release's must exist.
func (c recordedCase) outputPath(jdk int) string {
	stem := strings.TrimSuffix(c.path, ".java")
	if jdk == releases[0] {
		return stem + ".out"
	}
	return fmt.Sprintf("%s.jdk%d.out", stem, jdk)
}

func (c recordedCase) want(t testing.TB, jdk int) string {
	output, err := os.ReadFile(c.outputPath(jdk))
	if err != nil {
		output, err = os.ReadFile(c.outputPath(releases[0]))
	}
	if err != nil {
		t.Fatal(err)
	}
	return string(output)
}

func compile(t testing.TB, source string, jdk int) *java.Program {
	t.Helper()
	program, err := java.Compile([]java.File{{Name: "Main.java", Text: source}}, jdk)
	if err != nil {
		t.Fatal(err)
	}
	return program
}

// maxSteps ends a run that a fault has made endless.
const maxSteps = 3_000_000

// finish runs a world until nothing can move and returns what it printed.
func finish(w *sim.World, schedule sim.Schedule) (stdout, stderr string) {
	var streams [2]strings.Builder
	schedule.Run(w, func(step *sim.Step) bool {
		for _, output := range step.Output {
			streams[sim.Bool(output.Stderr)].WriteString(output.Text)
		}
		return w.Steps < maxSteps
	})
	return streams[0].String(), streams[1].String()
}

// expect runs a world to its end and reports the first line at which its output differs.
func expect(t *testing.T, label string, w *sim.World, schedule sim.Schedule, want string) {
	t.Helper()
	got, stderr := finish(w, schedule)
	if got != want {
		gotLines, wantLines := strings.Split(got+"<end>", "\n"), strings.Split(want+"<end>", "\n")
		line := 0
		for gotLines[line] == wantLines[line] {
			line++
		}
		t.Fatalf("%s, line %d:\n got: %s\nwant: %s\n%s", label, line+1, gotLines[line], wantLines[line], stderr)
	}
	if !w.Finished() {
		t.Fatalf("%s: the program did not end\n%s", label, stderr)
	}
}

func eachCase(t *testing.T, cases []recordedCase, test func(*testing.T, recordedCase)) {
	for _, c := range cases {
		t.Run(c.name, func(t *testing.T) { test(t, c) })
	}
}

func allCases(t testing.TB) []recordedCase { return casesIn(t, "jvm-cases", "java-cases") }

func TestCases(t *testing.T) {
	eachCase(t, allCases(t), func(t *testing.T, c recordedCase) {
		for _, jdk := range releases {
			if jdk >= c.since {
				expect(t, fmt.Sprint("JDK ", jdk), compile(t, c.source, jdk).NewWorld(), 0, c.want(t, jdk))
			}
		}
	})
}

// A restless world moves its heap at every allocation, which shows any pointer that Go code kept too long.
func TestRestless(t *testing.T) {
	eachCase(t, allCases(t), func(t *testing.T, c recordedCase) {
		if strings.Contains(c.source, "// heavy") {
			t.Skip("too much work to collect at every step")
		}
		w := compile(t, c.source, 25).NewWorld()
		w.Restless = true
		expect(t, "restless", w, 0, c.want(t, 25))
	})
}

func TestSeeds(t *testing.T) {
	eachCase(t, casesIn(t, "jvm-cases"), func(t *testing.T, c recordedCase) {
		program := compile(t, c.source, 25)
		for seed := sim.Schedule(1); seed <= 12; seed++ {
			expect(t, fmt.Sprint("seed ", seed), program.NewWorld(), seed, c.want(t, 25))
		}
	})
}

// The original runs first and so compiles and links everything; the copy finds that done, and must not notice.
func TestCopiesRunAlike(t *testing.T) {
	eachCase(t, casesIn(t, "jvm-cases"), func(t *testing.T, c recordedCase) {
		const seed sim.Schedule = 7
		w := compile(t, c.source, 25).NewWorld()
		seed.Run(w, func(*sim.Step) bool { return w.Steps < 40 })
		clone := w.Clone()
		var hashes []uint64
		seed.Run(w, func(*sim.Step) bool {
			hashes = append(hashes, w.Hash())
			return len(hashes) < 2000
		})
		for i, hash := range hashes {
			choice, _ := seed.Next(clone)
			if clone.Step(choice); clone.Hash() != hash {
				t.Fatalf("the copy parts from the original after %d steps", i+1)
			}
		}
		rest, _ := finish(w, seed)
		expect(t, "copy", clone, seed, rest)
	})
}
