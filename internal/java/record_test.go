package java_test

import (
	"errors"
	"flag"
	"fmt"
	"os"
	"os/exec"
	"path/filepath"
	"regexp"
	"strconv"
	"strings"
	"testing"

	"poolscope/internal/java"
)

var (
	jdkHomes = flag.String("jdks", "", "record the cases again with these JDKs: 25=HOME,17=HOME,8=HOME")
	jars     = flag.String("jars", "", "class path for the cases that begin \"// needs jars\"")
)

func homesOfJDKs(t *testing.T) map[int]string {
	if *jdkHomes == "" {
		t.Skip("needs -jdks")
	}
	homes := map[int]string{}
	for pair := range strings.SplitSeq(*jdkHomes, ",") {
		release, home, _ := strings.Cut(pair, "=")
		jdk, _ := strconv.Atoi(release)
		homes[jdk] = home
	}
	return homes
}

func TestRecord(t *testing.T) {
	homes := homesOfJDKs(t)
	eachCase(t, allCases(t), func(t *testing.T, c recordedCase) {
		if *jars == "" && strings.HasPrefix(c.source, "// needs jars") {
			t.Skip("needs -jars")
		}
		for _, jdk := range releases {
			if home := homes[jdk]; home != "" && jdk >= c.since {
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

// javac compiles the case and returns the arguments with which java runs it.
func (c recordedCase) javac(t *testing.T, home string) ([]string, error) {
	folder, class := t.TempDir(), c.mainClass()
	source := filepath.Join(folder, class+".java")
	if err := os.WriteFile(source, []byte(c.source), 0o644); err != nil {
		t.Fatal(err)
	}
	classPath := folder + string(os.PathListSeparator) + *jars
	// With -g, as IDEs and build tools compile, a NullPointerException names its variable.
	if messages, err := exec.Command(home+"/bin/javac", "-g", "-encoding", "UTF-8", "-cp", classPath, "-d", folder, source).CombinedOutput(); err != nil {
		return nil, fmt.Errorf("%w\n%s", err, messages)
	}
	if match := packageLine.FindStringSubmatch(c.source); match != nil {
		class = match[1] + "." + class
	}
	options := []string{"-Dfile.encoding=UTF-8", "-Dstdout.encoding=UTF-8", "-Duser.timezone=UTC", "-cp", classPath}
	if bytes, found := java.HeapOption([]java.File{{Text: c.source}}); found {
		options = append(options, fmt.Sprint("-Xmx", bytes))
	}
	return append(options, class), nil
}

func (c recordedCase) runOnJVM(t *testing.T, home string) string {
	args, err := c.javac(t, home)
	if err != nil {
		t.Fatal(err)
	}
	output, err := exec.Command(home+"/bin/java", args...).Output()
	if failure := new(exec.ExitError); errors.As(err, &failure) {
		t.Fatalf("%v\n%s", err, failure.Stderr)
	} else if err != nil {
		t.Fatal(err)
	}
	return string(output)
}
