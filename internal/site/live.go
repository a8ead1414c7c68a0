package site

import (
	"cmp"
	"context"
	"io"
	"net/http"
	"os"
	"path/filepath"
	"sync/atomic"
	"time"

	"github.com/fsnotify/fsnotify"
)

// settling lets an editor finish saving before the site is built again.
const settling = 60 * time.Millisecond

// liveSite is the latest good build of a folder of lessons.
type liveSite struct{ current atomic.Pointer[version] }

type version struct {
	files    Files
	outdated chan struct{}
}

// Watch serves the lessons in a folder, and builds them again whenever they change, until ctx ends.
// A mistake in a changed lesson goes to complain, and the last good build stays.
func (b Builder) Watch(ctx context.Context, dir string, complain func(error)) (http.Handler, error) {
	b.Lessons, b.Live = os.DirFS(dir), true
	watcher, err := fsnotify.NewWatcher()
	if err != nil {
		return nil, err
	}
	live := &liveSite{}
	rebuild := func() error {
		entries, _ := os.ReadDir(dir)
		for _, entry := range entries {
			// Something that has just gone needs no watching.
			_ = watcher.Add(filepath.Join(dir, entry.Name()))
		}
		return live.publish(b)
	}
	if err := cmp.Or(watcher.Add(dir), rebuild()); err != nil {
		watcher.Close()
		return nil, err
	}
	go func() {
		defer watcher.Close()
		for settled := (<-chan time.Time)(nil); ; {
			select {
			case <-ctx.Done():
				return
			case <-watcher.Events:
				settled = time.After(settling)
			case err := <-watcher.Errors:
				complain(err)
			case <-settled:
				if err := rebuild(); err != nil {
					complain(err)
				}
			}
		}
	}()
	return live, nil
}

func (l *liveSite) publish(b Builder) error {
	files, err := b.Build()
	if err != nil {
		return err
	}
	if old := l.current.Swap(&version{files, make(chan struct{})}); old != nil {
		close(old.outdated)
	}
	return nil
}

func (l *liveSite) ServeHTTP(w http.ResponseWriter, r *http.Request) {
	current := l.current.Load()
	if r.URL.Path != "/changes" {
		current.files.ServeHTTP(w, r)
		return
	}
	w.Header().Set("Content-Type", "text/event-stream")
	_ = http.NewResponseController(w).Flush()
	select {
	case <-current.outdated:
		_, _ = io.WriteString(w, "data: changed\n\n")
	case <-r.Context().Done():
	}
}
