package site

import (
	"fmt"
	"os"
	"os/exec"
	"path/filepath"
	"strings"
)

// inlined lists the packages that a run spends its time in. Inlining all the others would make the download a seventh larger.
var inlined = []string{
	"runtime", "internal/runtime/...", "internal/abi", "internal/goarch", "internal/byteorder", "internal/bytealg",
	"math/...", "sort", "unicode/...",
	"poolscope/pool/sim", "poolscope/internal/java/vm", "poolscope/internal/timeline",
}

// buildEngine compiles the sources in a folder to WebAssembly.
func buildEngine(dir string) ([]byte, error) {
	scratch, err := os.MkdirTemp("", "poolscope")
	if err != nil {
		return nil, err
	}
	defer os.RemoveAll(scratch)
	output := filepath.Join(scratch, "engine.wasm")
	args := []string{"build", "-trimpath", "-buildvcs=false", "-ldflags=-s -w", "-o", output, "-gcflags=all=-l"}
	for _, pattern := range inlined {
		args = append(args, "-gcflags="+pattern+"=")
	}
	if _, err := goCommand(dir, append(args, "./wasm")...); err != nil {
		return nil, err
	}
	module, err := os.ReadFile(output)
	if err != nil {
		return nil, err
	}
	return editMemory(module, dropLineNumbers)
}

func goCommand(dir string, args ...string) (string, error) {
	command := exec.Command("go", args...)
	command.Dir, command.Env = dir, append(os.Environ(), "GOOS=js", "GOARCH=wasm", "GOWORK=off", "GOWASM=satconv,signext")
	var complaints strings.Builder
	command.Stderr = &complaints
	output, err := command.Output()
	if err != nil {
		return "", fmt.Errorf("building the engine needs Go: go %s: %w\n%s", args[0], err, &complaints)
	}
	return strings.TrimSpace(string(output)), nil
}
