package cli_test

import (
	"bufio"
	"errors"
	"io"
	"net/http"
	"os"
	"os/exec"
	"path/filepath"
	"strconv"
	"strings"
	"syscall"
	"testing"
	"testing/fstest"

	"github.com/rogpeppe/go-internal/testscript"
	"golang.org/x/text/encoding/htmlindex"

	"poolscope/internal/cli"
)

// The command gets a stand-in for the engine, which the browser tests build and run.
func TestMain(m *testing.M) {
	testscript.Main(m, map[string]func(){"poolscope": func() {
		os.Exit(cli.Main(os.Args[1:], cli.Environment{
			Stdin: os.Stdin, Stdout: os.Stdout, Stderr: os.Stderr,
			Sources: os.DirFS(os.Getenv("SOURCES")), Assets: fstest.MapFS{"engine.wasm": {}},
		}))
	}})
}

func TestScripts(t *testing.T) {
	sources, _ := filepath.Abs("../..")
	testscript.Run(t, testscript.Params{
		Dir:   "testdata",
		Setup: func(env *testscript.Env) error { env.Setenv("SOURCES", sources); return nil },
		Cmds:  map[string]func(*testscript.TestScript, bool, []string){"status": status, "encode": encode},
	})
}

// "status N ARGS..." runs poolscope and expects that exit status.
func status(ts *testscript.TestScript, _ bool, args []string) {
	got, err := 0, ts.Exec("poolscope", args[1:]...)
	if failure, exited := errors.AsType[*exec.ExitError](err); exited {
		got, err = failure.ExitCode(), nil
	}
	if ts.Check(err); strconv.Itoa(got) != args[0] {
		ts.Fatalf("the status is %d", got)
	}
}

// "encode ENCODING FROM TO" saves a file as Windows would: with CRLF, and a byte-order mark if it is Unicode.
func encode(ts *testscript.TestScript, _ bool, args []string) {
	text := strings.ReplaceAll(ts.ReadFile(args[1]), "\n", "\r\n")
	if strings.HasPrefix(args[0], "utf") {
		text = "\ufeff" + text
	}
	encoding, err := htmlindex.Get(args[0])
	ts.Check(err)
	content, err := encoding.NewEncoder().Bytes([]byte(text))
	ts.Check(errors.Join(err, os.WriteFile(ts.MkAbs(args[2]), content, 0o644)))
}

// start runs the command in the background, and returns once it has printed a line.
func start(t *testing.T, stdin string, args ...string) (command *exec.Cmd, stdout io.Closer, line string) {
	command = exec.CommandContext(t.Context(), "poolscope", args...)
	command.Stdin, command.Stderr, command.Env = strings.NewReader(stdin), &strings.Builder{}, append(os.Environ(), "SOURCES=../..")
	pipe, err := command.StdoutPipe()
	if err = errors.Join(err, command.Start()); err != nil {
		t.Fatal(err)
	}
	t.Cleanup(func() { _ = command.Wait() })
	line, _ = bufio.NewReader(pipe).ReadString('\n')
	return command, pipe, line
}

func TestClosedPipeEndsTheRunQuietly(t *testing.T) {
	command, stdout, _ := start(t, `while (true) System.out.println("y");`, "run", "-")
	stdout.Close()
	err := command.Wait()
	if command.ProcessState.Sys().(syscall.WaitStatus).Signal() != syscall.SIGPIPE || command.Stderr.(*strings.Builder).Len() > 0 {
		t.Error(err, command.Stderr)
	}
}

func TestServePrintsItsAddress(t *testing.T) {
	for _, lessons := range [][]string{nil, {"../../lessons"}} {
		_, _, line := start(t, "", append([]string{"serve", "--addr", "127.0.0.1:0"}, lessons...)...)
		response, err := http.Get(strings.TrimSpace(strings.TrimPrefix(line, "Poolscope is at ")) + "ko/play/")
		if err != nil {
			t.Fatal(err)
		}
		page, _ := io.ReadAll(response.Body)
		response.Body.Close()
		if response.StatusCode != http.StatusOK || strings.Contains(string(page), "reload.js") != (lessons != nil) {
			t.Errorf("with %v: %s\n%.600s", lessons, response.Status, page)
		}
	}
}

func TestFloodOfOutputIsStopped(t *testing.T) {
	var stderr strings.Builder
	source := strings.NewReader(`String line = "x".repeat(1 << 16); while (true) System.out.println(line);`)
	stdout := &strings.Builder{}
	if status := cli.Main([]string{"run", "-"}, cli.Environment{Stdin: source, Stdout: stdout, Stderr: &stderr}); status != 3 || stdout.Len()>>20 != 16 {
		t.Errorf("status %d after %d bytes: %s", status, stdout.Len(), &stderr)
	}
}
