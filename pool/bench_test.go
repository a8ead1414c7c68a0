package pool_test

import (
	"testing"
	"time"

	"poolscope/pool"
	"poolscope/pool/script"
	"poolscope/pool/sim"
)

// demo is the usual five tasks on core 2, maximum 3 and a queue of 2.
func demo() *sim.World {
	s := script.New(25)
	p := s.Pool(script.Config{Core: 2, Max: 3, KeepAlive: time.Second, Queue: script.Array(2), Policy: pool.CallerRunsPolicy})
	task := s.Task("task", script.Sleep(time.Second))
	s.Thread("main", p.Execute(task), p.Execute(task), p.Submit(task), p.Execute(task), p.Execute(task), p.Shutdown(), p.Await(time.Minute))
	return s.World
}

// midRun is the demo with three busy workers and a full queue.
func midRun() *sim.World {
	w := demo()
	sim.Schedule(0).Run(w, func(*sim.Step) bool { return w.Now == 0 })
	w.Collect()
	return w
}

func BenchmarkStep(b *testing.B) {
	for name, schedule := range map[string]sim.Schedule{"usual": 0, "seeded": 7} {
		b.Run(name, func(b *testing.B) {
			start, w, steps := demo(), new(sim.World), 0
			for b.Loop() {
				start.CopyTo(w)
				schedule.Run(w, func(*sim.Step) bool { return true })
				steps += w.Steps
			}
			b.ReportMetric(float64(steps)/b.Elapsed().Seconds(), "steps/s")
		})
	}
}

func BenchmarkClone(b *testing.B) {
	w := midRun()
	for b.Loop() {
		w.Clone()
	}
}

func BenchmarkCopyTo(b *testing.B) {
	w, to := midRun(), new(sim.World)
	for b.Loop() {
		w.CopyTo(to)
	}
}

func BenchmarkHash(b *testing.B) {
	w := midRun()
	for b.Loop() {
		w.Hash()
	}
}
