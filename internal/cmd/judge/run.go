package main

import (
	"context"
	_ "embed"
	"fmt"
	"os"
	"os/exec"
	"path/filepath"
	"strconv"
	"strings"
	"time"

	"poolscope/internal/java"
	"poolscope/pool/sim"
)

var (
	//go:embed java/Lab.java
	labSource string
	//go:embed java/jvm/Settler.java
	jvmSettler string
	//go:embed java/model/Settler.java
	modelSettler string
)

// heading starts a program's output, in a JVM's and in a recording.
const heading = "== "

// mainSource is a class that runs the programs of some seeds in turn.
func mainSource(seeds ...int) string {
	var calls, classes strings.Builder
	for _, seed := range seeds {
		fmt.Fprintf(&calls, "\t\tSystem.out.println(\"%s%d\");\n\t\tP%[2]d.run();\n", heading, seed)
		classes.WriteString("\n" + program(seed))
	}
	return "import java.util.concurrent.*;\n\npublic class Main {\n\tpublic static void main(String[] args) throws Exception {\n" +
		calls.String() + "\t}\n}\n" + classes.String()
}

// sections cuts a text at its headings.
func sections(text string) map[string]string {
	found := map[string]string{}
	for _, section := range strings.Split("\n"+text, "\n"+heading)[1:] {
		title, body, _ := strings.Cut(section, "\n")
		found[title] = strings.TrimSpace(body)
	}
	return found
}

const jvmTimeLimit = 5 * time.Minute

// runOnJVM runs a batch of programs in one JVM and returns each one's output.
func runOnJVM(home string, seeds []int) (map[int]string, error) {
	folder, err := os.MkdirTemp("", "judge")
	if err != nil {
		return nil, err
	}
	defer os.RemoveAll(folder)
	for name, source := range map[string]string{"Main.java": mainSource(seeds...), "Lab.java": labSource, "Settler.java": jvmSettler} {
		if err := os.WriteFile(filepath.Join(folder, name), []byte(source), 0o644); err != nil {
			return nil, err
		}
	}
	if _, err := runTool(folder, home, "javac", "-nowarn", "-J-XX:TieredStopAtLevel=1", "Main.java", "Lab.java", "Settler.java"); err != nil {
		return nil, err
	}
	printed, err := runTool(folder, home, "java", "-XX:TieredStopAtLevel=1", "-XX:+UseSerialGC", "-cp", ".", "Main")
	bySeed, outputs := sections(printed), map[int]string{}
	for _, seed := range seeds {
		outputs[seed] = bySeed[strconv.Itoa(seed)]
	}
	return outputs, err
}

func runTool(folder, home, tool string, args ...string) (string, error) {
	limit, cancel := context.WithTimeout(context.Background(), jvmTimeLimit)
	defer cancel()
	var complaints strings.Builder
	command := exec.CommandContext(limit, filepath.Join(home, "bin", tool), args...)
	command.Dir, command.Stderr = folder, &complaints
	printed, err := command.Output()
	if err != nil {
		return "", fmt.Errorf("%s of %s: %w\n%s", tool, home, err, &complaints)
	}
	return string(printed), nil
}

// model is one program, compiled for the model.
type model struct {
	seed    int
	program *java.Program
}

func compile(seed, jdk int) (model, error) {
	files := []java.File{{Name: "Main.java", Text: mainSource(seed)}, {Name: "Lab.java", Text: labSource}, {Name: "Settler.java", Text: modelSettler}}
	compiled, err := java.Compile(files, jdk)
	return model{seed, compiled}, err
}

const stepLimit = 1_000_000

// run returns the output under a schedule. Anything on standard error is part of it, and so a disagreement.
func (m model) run(schedule sim.Schedule) string {
	var printed strings.Builder
	w := m.program.NewWorld()
	schedule.Run(w, func(step *sim.Step) bool {
		for _, output := range step.Output {
			printed.WriteString(output.Text)
		}
		return w.Steps < stepLimit
	})
	if !w.Finished() {
		printed.WriteString("the program did not end\n")
	}
	return sections(printed.String())[strconv.Itoa(m.seed)]
}

// disagreement describes the first line at which the model departs from a JVM's output under
// any of its first schedules, or returns "".
func disagreement(seed, jdk, schedules int, want string) string {
	m, err := compile(seed, jdk)
	if err != nil {
		return err.Error()
	}
	for schedule := range sim.Schedule(schedules) {
		if got := m.run(schedule); got != want {
			gotLines, wantLines := strings.Split(got+"\n(end)", "\n"), strings.Split(want+"\n(end)", "\n")
			line := 0
			for gotLines[line] == wantLines[line] {
				line++
			}
			return fmt.Sprintf("schedule %d, line %d\n  JVM:   %s\n  model: %s", schedule, line+1, wantLines[line], gotLines[line])
		}
	}
	return ""
}
