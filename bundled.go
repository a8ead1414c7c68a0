//go:build bundled

package main

import (
	"embed"
	"io/fs"
)

//go:embed dist/assets
var built embed.FS

func init() { assets, _ = fs.Sub(built, "dist/assets") }
