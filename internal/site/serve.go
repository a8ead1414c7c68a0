package site

import (
	"bytes"
	"net/http"
	"strings"
	"time"
)

// ServeHTTP serves the files and nothing else.
func (f Files) ServeHTTP(w http.ResponseWriter, r *http.Request) {
	name := strings.TrimPrefix(r.URL.Path, "/")
	if name == "" || strings.HasSuffix(name, "/") {
		name += "index.html"
	}
	content, found := f[name]
	switch _, isFolder := f[name+"/index.html"]; {
	case isFolder:
		// Relative, so that it holds under any prefix.
		w.Header().Set("Location", "./"+name[strings.LastIndexByte(name, '/')+1:]+"/")
		w.WriteHeader(http.StatusMovedPermanently)
	case !found:
		http.NotFound(w, r)
	default:
		if strings.HasPrefix(name, "assets/") {
			w.Header().Set("Cache-Control", "max-age=31536000, immutable")
		}
		http.ServeContent(w, r, name, time.Time{}, bytes.NewReader(content))
	}
}
