package java

import (
	"strconv"
	"strings"

	"poolscope/internal/java/syntax"
)

// minHeapBytes is the smallest heap with which a JVM starts.
const minHeapBytes = 2 << 20

var sizeShifts = map[string]int{"": 0, "k": 10, "m": 20, "g": 30}

// HeapOption returns the bytes that a JVM option in a comment, such as -Xmx16m, asks for.
// As on a command line the last one counts. One with which no JVM would start is passed over.
func HeapOption(files []File) (bytes int, found bool) {
	for _, file := range files {
		if !strings.Contains(file.Text, "-Xmx") {
			continue
		}
		for _, piece := range syntax.Highlight(file.Text) {
			if piece.Style != syntax.StyleComment {
				continue
			}
			for _, rest := range strings.Split(file.Text[piece.Start:piece.End], "-Xmx")[1:] {
				if size := leadingSize(rest); size >= minHeapBytes {
					bytes, found = size, true
				}
			}
		}
	}
	return bytes, found
}

// leadingSize reads a size such as "16m" from the start of a text, or returns 0.
func leadingSize(text string) int {
	text = strings.ToLower(text)
	afterDigits := strings.TrimLeft(text, "0123456789")
	afterUnit := strings.TrimLeft(afterDigits, "abcdefghijklmnopqrstuvwxyz")
	number, err := strconv.ParseInt(strings.TrimSuffix(text, afterDigits), 10, 32)
	shift, known := sizeShifts[strings.TrimSuffix(afterDigits, afterUnit)]
	if err != nil || !known {
		return 0
	}
	return int(number) << shift
}
