package pool_test

import (
	"fmt"
	"time"

	"poolscope/pool"
	"poolscope/pool/script"
	"poolscope/pool/sim"
)

// A task goes to a new worker up to core, then to the queue, then to a new worker up to maximum, then to the handler.
func Example() {
	s := script.New(25)
	p := s.Pool(script.Config{Core: 1, Max: 2, Queue: script.Array(1), Policy: pool.DiscardPolicy})
	task := s.Task("task", script.Sleep(time.Second))
	s.Thread("main", p.Execute(task), p.Execute(task), p.Execute(task), p.Execute(task), p.Shutdown())
	sim.Schedule(0).Run(s.World, func(step *sim.Step) bool {
		for _, move := range step.Moves {
			if place := pool.Place(move.Place); place != pool.Submitted {
				fmt.Printf("task %d %v (ctl: %v)\n", move.Label, place, p.Read(s.World).Ctl)
			}
		}
		return step.Action.Proc.Name() != "shutdown"
	})
	// Output:
	// task 1 assigned (ctl: RUNNING, 1)
	// task 2 queued (ctl: RUNNING, 1)
	// task 3 assigned (ctl: RUNNING, 2)
	// task 4 rejected (ctl: RUNNING, 2)
}

// Every step names its action, so a caller can follow one method line by line.
func Example_actions() {
	s := script.New(25)
	p := s.Pool(script.Config{Max: 1, Queue: script.Linked()})
	s.Thread("main", p.Execute(s.Task("task")))
	sim.Schedule(0).Run(s.World, func(step *sim.Step) bool {
		if step.Action.Proc.Name() == "execute" {
			fmt.Println(step.Action.Listing(25))
		}
		return true
	})
	// Output:
	// c = ctl.get()
	// if (workerCountOf(c) < corePoolSize)
	// if (isRunning(c) && workQueue.offer(task))
	//     recheck = ctl.get()
	//     else if (workerCountOf(recheck) == 0)
	//         addWorker(null, false)
}

func ExampleExecutors() {
	s := script.New(25)
	p := s.Pool(script.Fixed(2))
	blocked := s.Task("blocked", s.Gate().Await())
	s.Thread("main", p.Execute(blocked), p.Execute(s.Task("quick")))
	s.Run(0)
	for _, executor := range pool.Executors(s.World) {
		for worker := range executor.Workers() {
			fmt.Println(worker.Thread.Name(), worker.Thread.State(), "running a task:", worker.Running)
		}
	}
	// Output:
	// pool-1-thread-1 WAITING running a task: true
	// pool-1-thread-2 WAITING running a task: false
}
