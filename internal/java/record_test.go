package java_test

import (
	"context"
	"errors"
	"flag"
	"fmt"
	"os"
	"os/exec"
	"path/filepath"
	"regexp"
	"strings"
	"testing"
	"time"
)

var (
	jdkHomes = flag.String("jdks", "", "record the cases again with these JDKs: 25=HOME,17=HOME,8=HOME")
	jars     = flag.String("jars", "", "class path for the cases that begin \"// needs jars\"")
)

func TestRecord(t *testing.T) {
	if *jdkHomes == "" {
		t.Skip("needs -jdks")
	}
	homes := map[string]string{}
	for pair := range strings.SplitSeq(*jdkHomes, ",") {
		release, home, _ := strings.Cut(pair, "=")
		homes[release] = home
	}
	eachCase(t, append(allCases(t), shipped(t)...), func(t *testing.T, c recordedCase) {
		if *jars == "" && strings.HasPrefix(c.source, "// needs jars") {
			t.Skip("needs -jars")
		}
		for _, jdk := range releases {
			if home := homes[fmt.Sprint(jdk)]; home != "" && jdk >= c.since {
				c.record(t, jdk, c.runOnJVM(t, home))
			}
		}
	})
}

// record keeps an older release's output only if it differs from the newest's.
func (c recordedCase) record(t *testing.T, jdk int, output string) {
	_ = os.Remove(c.outputPath(jdk))
	if jdk == releases[0] || output != c.want(t, releases[0]) {
		if err := os.WriteFile(c.outputPath(jdk), []byte(output), 0o644); err != nil {
			t.Fatal(err)
		}
	}
}

// unending holds the programs that are meant to hang, and patience is how long the recorder watches them do so.
var unending = map[string]bool{"08-no-shutdown": true, "09-deadlock": true}

const patience = 5 * time.Second

// asClass wraps bare statements, and the static members that follow them, as javac needs.
func asClass(source string) string {
	statements, members, hasMembers := strings.Cut(source, "\nstatic ")
	if hasMembers {
		members = "static " + members
	}
	return "import java.util.*; import java.util.concurrent.*; import java.util.concurrent.atomic.*; import java.util.concurrent.locks.*; " +
		"public class Main { public static void main(String[] args) throws Exception { " + statements + "\n}" + members + "}"
}

var packageLine = regexp.MustCompile(`(?m)^package ([\w.]+);`)

// mainClass is Main, or else the case's name in camel case.
func (c recordedCase) mainClass() string {
	if strings.Contains(c.source, "class Main ") {
		return "Main"
	}
	var name strings.Builder
	for word := range strings.SplitSeq(c.name, "_") {
		name.WriteString(strings.ToUpper(word[:1]) + word[1:])
	}
	return name.String()
}

func (c recordedCase) runOnJVM(t *testing.T, home string) string {
	if !strings.Contains(c.path, "testdata") && !strings.Contains(c.source, "void main(") {
		c.source = asClass(c.source)
	}
	folder, class := t.TempDir(), c.mainClass()
	source := filepath.Join(folder, class+".java")
	if err := os.WriteFile(source, []byte(c.source), 0o644); err != nil {
		t.Fatal(err)
	}
	classPath := folder + string(os.PathListSeparator) + *jars
	// With -g, as IDEs and build tools compile, a NullPointerException names its variable.
	if messages, err := exec.Command(home+"/bin/javac", "-g", "-encoding", "UTF-8", "-cp", classPath, "-d", folder, source).CombinedOutput(); err != nil {
		t.Fatalf("%v\n%s", err, messages)
	}
	if match := packageLine.FindStringSubmatch(c.source); match != nil {
		class = match[1] + "." + class
	}
	limit := 2 * time.Minute
	if unending[c.name] {
		limit = patience
	}
	watching, stop := context.WithTimeout(t.Context(), limit)
	defer stop()
	output, err := exec.CommandContext(watching, home+"/bin/java", "-Dfile.encoding=UTF-8", "-Dstdout.encoding=UTF-8",
		"-Duser.timezone=UTC", "-cp", classPath, class).Output()
	if hung := watching.Err() != nil; hung != unending[c.name] {
		t.Fatal("hung is", hung)
	} else if hung {
		return string(output)
	}
	if failure := new(exec.ExitError); errors.As(err, &failure) {
		t.Fatalf("%v\n%s", err, failure.Stderr)
	} else if err != nil {
		t.Fatal(err)
	}
	return string(output)
}
