package java_test

import (
	"context"
	"fmt"
	"os"
	"os/exec"
	"path/filepath"
	"strings"
	"testing"
	"time"

	"poolscope/internal/java"
)

// The programs of the playground and the lessons carry no marks for tests, since learners read them. Beside each
// is NAME.out, or NAME.unending.out if the JVM had to be stopped, and NAME.jdk8.out and so on where a release differs.

// shipped names each program as FOLDER/NAME, where FOLDER is the lesson's even if the program is in its recorded/.
func shipped(t testing.TB) []recordedCase {
	cases := casesIn(t, "../examples", "../lessons/*", "../lessons/*/recorded")
	for i, c := range cases {
		cases[i].name = filepath.Base(strings.TrimSuffix(filepath.ToSlash(filepath.Dir(c.path)), "/recorded")) + "/" + c.name
	}
	return cases
}

func (c recordedCase) recordingPath(jdk int, unending bool) string {
	if unending {
		return strings.TrimSuffix(c.outputPath(jdk), ".out") + ".unending.out"
	}
	return c.outputPath(jdk)
}

func (c recordedCase) recording(jdk int) (output string, unending, found bool) {
	for _, unending := range []bool{false, true} {
		if content, err := os.ReadFile(c.recordingPath(jdk, unending)); err == nil {
			return string(content), unending, true
		}
	}
	return "", false, false
}

// onlyShown reports whether the lesson prints the recording in place of running the program.
func (c recordedCase) onlyShown() bool {
	return filepath.Base(filepath.Dir(c.path)) == "recorded"
}

func TestShippedPrograms(t *testing.T) {
	eachCase(t, shipped(t), func(t *testing.T, c recordedCase) {
		for _, jdk := range releases {
			want, unending, found := c.recording(jdk)
			if !found && jdk == releases[0] {
				t.Fatalf("not recorded: go test ./internal/java -run RecordShipped/%s -jdks 25=HOME", c.name)
			} else if !found || c.onlyShown() {
				continue
			}
			w := compile(t, c.source, jdk).NewWorld()
			got, stderr := finish(w, 0)
			if w.Steps >= maxSteps {
				got = got[:min(len(got), len(want))]
			}
			if got != want || w.Finished() == unending {
				t.Errorf("JDK %d: finished is %v, after\n%.2000s%.2000s\nwant:\n%.2000s", jdk, w.Finished(), got, stderr, want)
			}
		}
	})
}

func TestRecordShipped(t *testing.T) {
	homes := homesOfJDKs(t)
	eachCase(t, shipped(t), func(t *testing.T, c recordedCase) {
		patience := c.patience()
		t.Parallel()
		c.source = asClass(c.source)
		for _, jdk := range releases {
			if homes[jdk] == "" {
				continue
			}
			args, err := c.javac(t, homes[jdk])
			if err != nil && jdk == releases[0] {
				t.Fatal(err)
			} else if err != nil {
				t.Logf("JDK %d cannot compile it", jdk)
				continue
			}
			watching, stop := context.WithTimeout(t.Context(), patience)
			// A lesson's main may well end by an exception.
			output, _ := exec.CommandContext(watching, homes[jdk]+"/bin/java", args...).Output()
			c.keep(t, jdk, string(output), watching.Err() != nil)
			stop()
		}
	})
}

func (c recordedCase) keep(t *testing.T, jdk int, output string, unending bool) {
	_, _ = os.Remove(c.recordingPath(jdk, false)), os.Remove(c.recordingPath(jdk, true))
	if newest, newestUnending, found := c.recording(releases[0]); found && newest == output && newestUnending == unending {
		return
	}
	if err := os.WriteFile(c.recordingPath(jdk, unending), []byte(output), 0o644); err != nil {
		t.Fatal(err)
	}
}

// patience is how long a JVM is watched: a little longer than the model takes to end or to hang.
func (c recordedCase) patience() time.Duration {
	const margin, longest = 6 * time.Second, 2 * time.Minute
	program, err := java.Compile([]java.File{{Name: "Main.java", Text: c.source}}, releases[0])
	if err != nil || c.onlyShown() {
		return longest
	}
	w := program.NewWorld()
	if finish(w, 0); w.Steps >= maxSteps {
		return margin
	}
	return min(time.Duration(w.Now), longest) + margin
}

// asClass wraps bare statements as javac needs. A line that is not indented begins an import, a member or a statement.
func asClass(source string) string {
	if strings.Contains(source, "class Main ") {
		return source
	}
	var imports, members, statements strings.Builder
	into := &statements
	for line := range strings.Lines(source) {
		switch word, _, _ := strings.Cut(line, " "); {
		case word == "import":
			into = &imports
		case word == "class":
			line = "static " + line
			fallthrough
		case word == "static" || word == "enum" || word == "interface" || word == "record":
			into = &members
		case !strings.ContainsAny(line[:1], " \t\n}"):
			into = &statements
		}
		into.WriteString(line)
	}
	for name := range strings.FieldsSeq("util util.function util.stream util.concurrent util.concurrent.atomic util.concurrent.locks") {
		fmt.Fprintf(&imports, "import java.%s.*;", name)
	}
	return fmt.Sprintf("%s public class Main { public static void main(String[] args) throws Throwable { %s\n}\n%s}", &imports, &statements, &members)
}
