package site

import (
	"io/fs"
	"os"
	"path/filepath"
)

// Files is a tree of files by slash-separated path.
type Files map[string][]byte

// ReadFiles reads some files and folders.
func ReadFiles(from fs.FS, roots ...string) (Files, error) {
	files := Files{}
	for _, root := range roots {
		err := fs.WalkDir(from, root, func(name string, entry fs.DirEntry, err error) error {
			if err == nil && !entry.IsDir() {
				files[name], err = fs.ReadFile(from, name)
			}
			return err
		})
		if err != nil {
			return nil, err
		}
	}
	return files, nil
}

// Write puts the files under a folder. It leaves any other file there alone.
func (f Files) Write(dir string) error {
	for name, content := range f {
		target := filepath.Join(dir, filepath.FromSlash(name))
		if err := os.MkdirAll(filepath.Dir(target), 0o755); err != nil {
			return err
		}
		if err := os.WriteFile(target, content, 0o644); err != nil {
			return err
		}
	}
	return nil
}
