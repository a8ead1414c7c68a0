package main

import (
	"fmt"
	"maps"
	"slices"
	"strconv"
	"strings"
)

// recording is what real JVMs printed, by JDK release and then by seed.
type recording map[int]map[int]string

// String gives each distinct output of a program once, under its seed and the releases that printed it.
func (r recording) String() string {
	var text strings.Builder
	releases := slices.Sorted(maps.Keys(r))
	for _, seed := range slices.Sorted(maps.Keys(r[releases[0]])) {
		for rest := slices.Clone(releases); len(rest) > 0; {
			output := r[rest[0]][seed]
			fmt.Fprintf(&text, "%s%d on", heading, seed)
			rest = slices.DeleteFunc(rest, func(jdk int) bool {
				same := r[jdk][seed] == output
				if same {
					text.WriteString(" " + strconv.Itoa(jdk))
				}
				return same
			})
			text.WriteString("\n" + output + "\n")
		}
	}
	return text.String()
}
