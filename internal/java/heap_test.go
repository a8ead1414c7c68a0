package java_test

import (
	"testing"

	"poolscope/internal/java"
)

func TestHeapOption(t *testing.T) {
	for source, want := range map[string]int{
		"// -Xmx16m": 16 << 20,
		"/** VM Args: -Xms8M -Xmx8M -XX:+PrintGC */": 8 << 20,
		"// 参数：-Xmx4096k，然后运行":                       4 << 20,
		"// -Xmx1g\nint x; // -Xmx3000000":           3_000_000,
		"// -Xmx2g":                                  2 << 30,
		`String option = "-Xmx16m";`:                 0,
		"// -Xmx":                                    0,
		"// -Xmx16mb":                                0,
		"// -Xmx1k":                                  0,
		"// -Xmx99999999999999999999g":               0,
	} {
		if got, found := java.HeapOption([]java.File{{Text: source}}); got != want || found != (want != 0) {
			t.Errorf("%s: got %d and %v, want %d", source, got, found, want)
		}
	}
}

func TestHeapOptionOnlyLowers(t *testing.T) {
	const source = `// -Xmx4g
		try { byte[] all = new byte[200 << 20]; } catch (OutOfMemoryError e) { System.out.print("full"); }`
	expect(t, "raised", compile(t, source, 25).NewWorld(), 0, "full")
}
