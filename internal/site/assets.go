package site

import (
	"crypto/sha256"
	"encoding/hex"
	"errors"
	"fmt"
	"io/fs"
	"maps"
	"os"
	"path/filepath"
	"slices"
	"strings"

	"github.com/evanw/esbuild/pkg/api"

	"poolscope/internal/locale"
)

// BuildAssets compiles the engine and the shell from the project's sources. It needs the go command.
func BuildAssets(sources fs.FS) (Files, error) {
	dir, err := os.MkdirTemp("", "poolscope")
	if err != nil {
		return nil, err
	}
	defer os.RemoveAll(dir)
	copied, err := engineSources(sources)
	if err != nil {
		return nil, err
	}
	if err := copied.Write(dir); err != nil {
		return nil, err
	}
	assets := Files{"icon.svg": copied["web/icon.svg"]}
	for _, language := range locale.Languages() {
		assets[language+".txt"] = []byte(locale.Source(language))
	}
	if assets["engine.wasm"], err = buildEngine(dir); err != nil {
		return nil, err
	}
	return assets, buildShell(dir, assets)
}

// CachedAssets is BuildAssets, done once for each version of the sources. building is called if it has to be done.
func CachedAssets(sources fs.FS, building func()) (Files, error) {
	cache, err := os.UserCacheDir()
	if err != nil {
		return nil, err
	}
	inputs, err := engineSources(sources)
	if err != nil {
		return nil, err
	}
	dir := filepath.Join(cache, "poolscope", inputs.digest())
	if assets, err := ReadFiles(os.DirFS(dir), "."); err == nil {
		return assets, nil
	}
	building()
	assets, err := BuildAssets(sources)
	if err != nil {
		return nil, err
	}
	// Another process sees the folder whole or not at all. If it wins the rename, its copy is as good.
	partial := fmt.Sprint(dir, ".", os.Getpid())
	defer os.RemoveAll(partial)
	if err := assets.Write(partial); err != nil {
		return nil, err
	}
	_ = os.Rename(partial, dir)
	return assets, nil
}

func engineSources(sources fs.FS) (Files, error) {
	files, err := ReadFiles(sources, "go.mod", "go.sum", "pool", "internal", "wasm", "web/src", "web/styles", "web/icon.svg")
	maps.DeleteFunc(files, func(name string, _ []byte) bool {
		return strings.HasSuffix(name, "_test.go") || strings.Contains(name, "/testdata/")
	})
	return files, err
}

func (f Files) digest() string {
	hash := sha256.New()
	for _, name := range slices.Sorted(maps.Keys(f)) {
		fmt.Fprintf(hash, "%s %d\n%s", name, len(f[name]), f[name])
	}
	return hex.EncodeToString(hash.Sum(nil))[:12]
}

func buildShell(dir string, assets Files) error {
	goRoot, err := goCommand(dir, "env", "GOROOT")
	if err != nil {
		return err
	}
	result := api.Build(api.BuildOptions{
		AbsWorkingDir: dir,
		EntryPoints:   []string{"web/src/main.ts", "web/src/worker.ts", "web/src/welcome.ts", "web/src/reload.ts", "web/styles/main.css"},
		// The loader must be the one of the Go release that built the engine.
		Alias:      map[string]string{"go-wasm-exec": filepath.Join(goRoot, "lib", "wasm", "wasm_exec.js")},
		EntryNames: "[name]", Outdir: "out", Bundle: true, Format: api.FormatESModule, Target: api.ES2022, Charset: api.CharsetUTF8,
		MinifyWhitespace: true, MinifyIdentifiers: true, MinifySyntax: true,
	})
	if problems := append(result.Errors, result.Warnings...); len(problems) > 0 {
		return errors.New(strings.Join(api.FormatMessages(problems, api.FormatMessagesOptions{}), ""))
	}
	for _, file := range result.OutputFiles {
		assets[filepath.Base(file.Path)] = file.Contents
	}
	return nil
}
