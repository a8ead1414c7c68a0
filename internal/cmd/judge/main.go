// Judge runs generated pool programs on real JDKs and on the model, and reports where they differ.
//
//	go run ./internal/cmd/judge -jdks 8=HOME,11=HOME,17=HOME,25=HOME -programs 2000
//
// It exits with 1 if any program differs, and with 2 if it could not compare.
package main

import (
	"errors"
	"flag"
	"fmt"
	"maps"
	"os"
	"path/filepath"
	"slices"
	"strconv"
	"strings"
)

var (
	jdkList   = flag.String("jdks", "", "the JDKs to compare with, as `RELEASE=HOME,...`")
	programs  = flag.Int("programs", 200, "how many programs to run")
	firstSeed = flag.Int("seed", 1, "the seed of the first program")
	schedules = flag.Int("schedules", 3, "how many of the model's schedules must give the JVM's output")
	recordTo  = flag.String("record", "", "write the JVMs' output to this `file`")
	show      = flag.Bool("show", false, "print the first program and its output on the model for JDK 25, and run no JVM")
)

// batchSize keeps a batch's main method within Java's limit on code size.
const batchSize = 1000

func main() {
	flag.Parse()
	run := judge
	if *show {
		run = showProgram
	}
	agreed, err := run()
	if err != nil {
		fmt.Fprintln(os.Stderr, "judge:", err)
		os.Exit(2)
	}
	if !agreed {
		os.Exit(1)
	}
}

func showProgram() (bool, error) {
	m, err := compile(*firstSeed, 25)
	if err == nil {
		fmt.Println(program(*firstSeed) + "\n" + m.run(0))
	}
	return true, err
}

func parseJDKs(list string) (map[int]string, error) {
	homes := map[int]string{}
	for pair := range strings.SplitSeq(list, ",") {
		name, home, _ := strings.Cut(pair, "=")
		release, _ := strconv.Atoi(name)
		if !slices.Contains([]int{8, 11, 17, 25}, release) || home == "" {
			return nil, fmt.Errorf("-jdks: %q is not RELEASE=HOME with a release of 8, 11, 17 or 25", pair)
		}
		var err error
		if homes[release], err = filepath.Abs(home); err != nil {
			return nil, err
		}
	}
	return homes, nil
}

func judge() (agreed bool, err error) {
	homes, err := parseJDKs(*jdkList)
	if err != nil {
		return false, err
	}
	if *programs < 1 || *schedules < 1 || *firstSeed < 0 {
		return false, errors.New("-programs and -schedules must be at least 1, and -seed at least 0")
	}
	seeds := make([]int, *programs)
	for i := range seeds {
		seeds[i] = *firstSeed + i
	}
	recorded, agreed := recording{}, true
	for _, jdk := range slices.Sorted(maps.Keys(homes)) {
		recorded[jdk] = map[int]string{}
		for batch := range slices.Chunk(seeds, batchSize) {
			outputs, err := runOnJVM(homes[jdk], batch)
			if err != nil {
				return false, err
			}
			maps.Copy(recorded[jdk], outputs)
		}
		agreed = compare(jdk, seeds, recorded[jdk]) && agreed
	}
	if *recordTo != "" {
		err = os.WriteFile(*recordTo, []byte(recorded.String()), 0o644)
	}
	return agreed, err
}

func compare(jdk int, seeds []int, outputs map[int]string) (agreed bool) {
	agreeing, lines := 0, 0
	for _, seed := range seeds {
		lines += strings.Count(outputs[seed], "\n") + 1
		if difference := disagreement(seed, jdk, *schedules, outputs[seed]); difference != "" {
			fmt.Printf("JDK %d, seed %d: %s\n", jdk, seed, difference)
		} else {
			agreeing++
		}
	}
	fmt.Printf("JDK %d: %d of %d programs agree (%d lines of output)\n", jdk, agreeing, len(seeds), lines)
	return agreeing == len(seeds)
}
