package script_test

import (
	"fmt"
	"time"

	"poolscope/pool"
	"poolscope/pool/script"
)

func Example() {
	s := script.New(25)
	p := s.Pool(script.Fixed(2))
	slow := s.Task("slow", script.Sleep(time.Second), script.Print("slow is done"))
	quick := s.Task("quick", script.Print("quick is done"))
	s.Thread("main", p.Execute(slow), p.Execute(quick), p.Shutdown(), script.Show(p.Await(time.Minute)))
	fmt.Print(s.Run(0))
	// Output:
	// pool-1-thread-2: quick is done
	// pool-1-thread-1: slow is done
	// main: awaitTermination = true
}

// An exception kills the worker after execute, and stays in the Future after submit.
func ExamplePool_Submit() {
	s := script.New(25)
	p := s.Pool(script.Single())
	bad := s.Task("bad", script.Print("running"), script.Throw("boom"))
	s.Thread("main", p.Submit(bad), script.Try(bad.Get()), p.Execute(bad), p.Execute(bad), p.Shutdown())
	fmt.Print(s.Run(0))
	// Output:
	// pool-1-thread-1: running
	// main: get threw ExecutionException
	// pool-1-thread-1: running
	// Exception in thread "pool-1-thread-1" java.lang.RuntimeException: boom
	// pool-1-thread-2: running
	// Exception in thread "pool-1-thread-2" java.lang.RuntimeException: boom
}

func ExamplePool_ShutdownNow() {
	s := script.New(25)
	p := s.Pool(script.Single())
	sleeper := s.Task("sleeper", script.Try(script.Sleep(time.Hour)))
	s.Thread("main", p.Execute(sleeper), p.Execute(s.Task("B")), p.Execute(s.Task("C")),
		script.Sleep(time.Second), script.Show(p.ShutdownNow()))
	fmt.Print(s.Run(0))
	// Output:
	// main: shutdownNow = [B, C]
	// pool-1-thread-1: sleep threw InterruptedException
}

func ExamplePool_Schedule() {
	s := script.New(25)
	p := s.Pool(script.Scheduled(1))
	tick := s.Task("tick", script.Print("tick"))
	s.Thread("main", p.Schedule(tick, 0, time.Second), script.Sleep(2500*time.Millisecond), p.Shutdown())
	fmt.Print(s.Run(0))
	// Output:
	// pool-1-thread-1: tick
	// pool-1-thread-1: tick
	// pool-1-thread-1: tick
}

func ExampleConfig_policy() {
	s := script.New(25)
	p := s.Pool(script.Config{Core: 1, Max: 1, Queue: script.Array(1), Policy: pool.CallerRunsPolicy})
	task := s.Task("task", script.Print("starts a task"), script.Sleep(time.Second))
	s.Thread("main", p.Execute(task), p.Execute(task), p.Execute(task), p.Shutdown())
	fmt.Print(s.Run(0))
	// Output:
	// main: starts a task
	// pool-1-thread-1: starts a task
	// pool-1-thread-1: starts a task
}
