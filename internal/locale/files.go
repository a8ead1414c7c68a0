package locale

import (
	"embed"
	"io/fs"
	"strings"
)

// The browser engine fetches one language and never calls Source, so the linker leaves these files out of it.
//
//go:embed text
var files embed.FS

// Languages lists the language codes, English first.
func Languages() []string {
	folders, _ := files.ReadDir("text")
	codes := []string{"en"}
	for _, folder := range folders {
		if folder.Name() != "en" {
			codes = append(codes, folder.Name())
		}
	}
	return codes
}

// Source returns all the lines of one language, ready for Parse.
func Source(language string) string {
	names, _ := fs.Glob(files, "text/"+language+"/*.txt")
	var source strings.Builder
	for _, name := range names {
		content, _ := files.ReadFile(name)
		source.Write(content)
	}
	return source.String()
}

// Load returns the catalog of one language.
func Load(language string) Catalog { return Parse(Source(language)) }
