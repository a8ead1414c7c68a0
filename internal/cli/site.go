package cli

import (
	"context"
	"fmt"
	"io/fs"
	"net"
	"net/http"
	"os"
	"time"

	"poolscope/internal/site"
)

func (env *Environment) builder() (b site.Builder, err error) {
	b.Sources = env.Sources
	if b.Lessons, err = fs.Sub(env.Sources, "lessons"); err != nil {
		return b, err
	}
	if env.Assets != nil {
		b.Assets, err = site.ReadFiles(env.Assets, ".")
	} else {
		b.Assets, err = site.CachedAssets(env.Sources, func() { fmt.Fprintln(env.Stderr, "Building the engine. This is done once.") })
	}
	return b, err
}

type siteCommand struct {
	Lessons string `arg:"" optional:"" type:"existingdir" help:"A folder of lessons to use instead of the built-in course."`
	Output  string `short:"o" required:"" placeholder:"DIR" help:"Where to write the site."`
}

func (c *siteCommand) Run(env *Environment) error {
	builder, err := env.builder()
	if err != nil {
		return err
	}
	if c.Lessons != "" {
		builder.Lessons = os.DirFS(c.Lessons)
	}
	files, err := builder.Build()
	if err != nil {
		return err
	}
	return files.Write(c.Output)
}

type serveCommand struct {
	Lessons string `arg:"" optional:"" type:"existingdir" help:"A folder of lessons to use instead of the built-in course."`
	Addr    string `placeholder:"HOST:PORT" help:"Where to listen. The default is 127.0.0.1:8080, or a free port if that is taken."`
}

func (c *serveCommand) Run(env *Environment) error {
	builder, err := env.builder()
	if err != nil {
		return err
	}
	var handler http.Handler
	if c.Lessons == "" {
		handler, err = builder.Build()
	} else {
		handler, err = builder.Watch(context.Background(), c.Lessons, func(err error) { fmt.Fprintln(env.Stderr, "poolscope:", err) })
	}
	if err != nil {
		return err
	}
	listener, err := c.listen()
	if err != nil {
		return err
	}
	fmt.Fprintf(env.Stdout, "Poolscope is at http://%s/\n", listener.Addr())
	return (&http.Server{Handler: handler, ReadHeaderTimeout: 10 * time.Second}).Serve(listener)
}

func (c *serveCommand) listen() (net.Listener, error) {
	if c.Addr != "" {
		return net.Listen("tcp", c.Addr)
	}
	// Drafts belong to an address, so the same one is worth trying first.
	if listener, err := net.Listen("tcp", "127.0.0.1:8080"); err == nil {
		return listener, nil
	}
	return net.Listen("tcp", "127.0.0.1:0")
}

type assetsCommand struct {
	Output string `short:"o" required:""`
}

func (c *assetsCommand) Run(env *Environment) error {
	assets, err := site.BuildAssets(env.Sources)
	if err != nil {
		return err
	}
	return assets.Write(c.Output)
}
