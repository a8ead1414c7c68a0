package site

import (
	"bytes"
	"os"
	"os/exec"
	"path/filepath"
	"strings"
	"testing"

	"github.com/andybalholm/brotli"
	"github.com/google/go-cmp/cmp"
)

// downloadBudget is what the engine may weigh, in bytes of brotli at its best quality.
const downloadBudget = 1_300_000

func projectEngine(t testing.TB) []byte {
	engine, err := buildEngine("../..")
	if err != nil {
		t.Fatal(err)
	}
	return engine
}

func downloadSize(t testing.TB, engine []byte) int {
	var packed bytes.Buffer
	packer := brotli.NewWriterOptions(&packed, brotli.WriterOptions{Quality: brotli.BestCompression, LGWin: 24})
	if _, err := packer.Write(engine); err != nil {
		t.Fatal(err)
	}
	if err := packer.Close(); err != nil {
		t.Fatal(err)
	}
	return packed.Len()
}

func TestEngineFitsItsBudget(t *testing.T) {
	if testing.Short() {
		t.Skip("compressing the engine takes half a minute")
	}
	t.Parallel()
	size := downloadSize(t, projectEngine(t))
	t.Logf("the engine is %d bytes of brotli, of %d allowed", size, downloadBudget)
	if size > downloadBudget {
		t.Error("the engine is too large: see docs/performance.md")
	}
}

func BenchmarkEngineSize(b *testing.B) {
	engine, size := projectEngine(b), 0
	for b.Loop() {
		size = downloadSize(b, engine)
	}
	b.ReportMetric(float64(len(engine))/1e6, "MB")
	b.ReportMetric(float64(size)/1e6, "brotli-MB")
}

func TestSegmentsAreJoined(t *testing.T) {
	const header, otherSection = "\x00asm\x01\x00\x00\x00", "\x00\x02\x01x"
	module := header + "\x0b\x0e\x02" + "\x00\x41\x01\x0b\x02ab" + "\x00\x41\x05\x0b\x01c" + otherSection
	got, err := editMemory([]byte(module), func(memory []byte) error {
		memory[2] = 'B'
		return nil
	})
	if err != nil {
		t.Fatal(err)
	}
	want := header + "\x0b\x0c\x01" + "\x00\x41\x00\x0b\x06\x00aB\x00\x00c" + otherSection
	if diff := cmp.Diff([]byte(want), got); diff != "" {
		t.Error(diff)
	}
}

func TestUnknownFunctionTableIsLeftAlone(t *testing.T) {
	table := "\xf2" + tableMagic[1:] + strings.Repeat("\x01", 100)
	memory := []byte(table)
	if err := dropLineNumbers(memory); err != nil || string(memory) != table {
		t.Error("a table with another magic number was edited or refused:", err)
	}
}

func TestGoRunsWithoutLineNumbers(t *testing.T) {
	if _, err := exec.LookPath("node"); err != nil {
		t.Skip("needs Node.js")
	}
	dir := t.TempDir()
	if err := os.CopyFS(filepath.Join(dir, "wasm"), os.DirFS("testdata/stacks")); err != nil {
		t.Fatal(err)
	}
	if err := (Files{"go.mod": []byte("module stacks\ngo 1.26\n")}).Write(dir); err != nil {
		t.Fatal(err)
	}
	module, err := buildEngine(dir)
	if err != nil {
		t.Fatal(err)
	}
	if err := (Files{"stacks.wasm": module}).Write(dir); err != nil {
		t.Fatal(err)
	}
	goRoot, err := goCommand(dir, "env", "GOROOT")
	if err != nil {
		t.Fatal(err)
	}
	node := exec.Command("node", filepath.Join(goRoot, "lib", "wasm", "wasm_exec_node.js"), filepath.Join(dir, "stacks.wasm"))
	// The loader has room for only a few variables.
	node.Env = []string{}
	got, err := node.CombinedOutput()
	if want := "main.descend line 0\n500500 runtime error: index out of range [1000] with length 0\n"; err != nil || string(got) != want {
		t.Errorf("got %q, %v; want %q", got, err, want)
	}
}
