package pool_test

import (
	"slices"
	"strings"
	"testing"

	"pgregory.net/rapid"

	"poolscope/pool"
	"poolscope/pool/script"
	"poolscope/pool/sim"
)

// forAll checks a property on restless worlds, in which a pointer or reference that was kept too long shows.
func forAll(t *testing.T, r repertoire, property func(*rapid.T, *stage)) {
	rapid.Check(t, func(t *rapid.T) {
		s := r.scenarios().Draw(t, "scenario").build()
		s.World.Restless = true
		property(t, s)
	})
}

func TestNoTaskRunsTwice(t *testing.T) {
	forAll(t, wild, func(t *rapid.T, s *stage) {
		ran := map[string]bool{}
		s.run(func(step *sim.Step) {
			for _, output := range step.Output {
				if _, name, ok := strings.Cut(strings.TrimSpace(output.Text), ": ran "); ok && !s.periodic[name] {
					if ran[name] {
						t.Fatalf("%s ran twice", name)
					}
					ran[name] = true
				}
			}
		})
	})
}

func TestRunStateNeverGoesBack(t *testing.T) {
	forAll(t, wild, func(t *rapid.T, s *stage) {
		reached := pool.Running
		s.run(func(*sim.Step) {
			state := s.pool.Read(s.World).Ctl.State()
			if state < reached || state == pool.Terminated && reached < pool.Tidying {
				t.Fatalf("went from %v to %v", reached, state)
			}
			reached = state
		})
	})
}

func TestCountAndSetAgree(t *testing.T) {
	forAll(t, wild, func(t *rapid.T, s *stage) {
		highestBound := s.Max
		s.run(func(*sim.Step) {
			p := s.pool.Read(s.World)
			highestBound = max(highestBound, p.Max, p.Core)
			workers := slices.Collect(p.Workers())
			busy := len(slices.DeleteFunc(slices.Clone(workers), func(w pool.Worker) bool { return !w.Running }))
			switch count := p.Ctl.Count(); {
			case len(workers) != p.Size || p.Size > p.Largest:
				t.Fatalf("the set has %d members, size %d and largest size %d", len(workers), p.Size, p.Largest)
			case count > highestBound || count < busy || count > 0 && p.Ctl.State() >= pool.Tidying:
				t.Fatalf("ctl is %v with %d running a task and a bound of %d", p.Ctl, busy, highestBound)
			case count != p.Size && !anyThreadIn(s.World, "addWorker", "getTask", "processWorkerExit") && !slices.ContainsFunc(workers, isLeaving):
				t.Fatalf("ctl is %v and the set has %d, though no worker is coming or going", p.Ctl, p.Size)
			}
		})
	})
}

func isLeaving(w pool.Worker) bool { return w.Leaving }

// anyThreadIn leaves out threads that are waiting at a queue.
func anyThreadIn(w *sim.World, methods ...string) bool {
	for _, thread := range w.Threads {
		for frame := range thread.Frames {
			if slices.Contains(methods, thread.ProcAt(frame).Name()) && thread.Reason != pool.WaitingForElement {
				return true
			}
		}
	}
	return false
}

// places follows the moves of a run.
type places map[sim.Label]pool.Place

func (p places) follow(step *sim.Step) {
	for _, move := range step.Moves {
		p[move.Label] = pool.Place(move.Place)
	}
}

func queuedLabels(q pool.Queue) (labels []sim.Label) {
	for i := range q.Size {
		_, label := q.At(i)
		labels = append(labels, label)
	}
	return labels
}

// The real pool can strand a task in its queue, so that counts as accounted for if no worker is left.
func TestEveryTaskIsAccountedFor(t *testing.T) {
	forAll(t, racy, func(t *rapid.T, s *stage) {
		at := places{}
		rested := s.run(func(step *sim.Step) {
			at.follow(step)
			queued := queuedLabels(s.pool.Read(s.World).Queue)
			for label, place := range at {
				if place == pool.Queued && !slices.Contains(queued, label) {
					t.Fatalf("task %d was last seen joining the queue, which holds %v", label, queued)
				}
			}
		})
		p := s.pool.Read(s.World)
		for label, place := range at {
			if rested && place < pool.Done && (place != pool.Queued || p.Size > 0) {
				t.Fatalf("task %d is left %v, with ctl %v", label, place, p.Ctl)
			}
		}
	})
}

// A lost wake-up would leave a thread asleep at a queue that has what it waits for.
func TestNoThreadWaitsAtAQueueInVain(t *testing.T) {
	forAll(t, wild, func(t *rapid.T, s *stage) {
		s.run(func(*sim.Step) {
			w, q := s.World, s.pool.Read(s.World).Queue
			if q.Size == 0 || slices.ContainsFunc(w.Threads, func(thread *sim.Thread) bool { return thread.Status == sim.Ready }) {
				return
			}
			head, _ := q.At(0)
			future, _ := pool.FutureOf(w, head)
			for _, thread := range w.Threads {
				if thread.Reason == pool.WaitingForElement && future.Due <= w.Now {
					t.Fatalf("%s waits, though the queue holds %d", thread.Name(), q.Size)
				}
			}
		})
	})
}

func TestOneCallerWhoShutsDownEndsInTermination(t *testing.T) {
	rapid.Check(t, func(t *rapid.T) {
		s := tidy.scenarios().Draw(t, "scenario").build(script.Pool.Shutdown)
		if !s.run(func(*sim.Step) {}) {
			t.Skip("still running")
		}
		if p := s.pool.Read(s.World); p.Ctl.State() != pool.Terminated || p.Size+p.Queue.Size > 0 || !s.World.Finished() {
			t.Fatalf("ctl is %v with %d workers and %d queued", p.Ctl, p.Size, p.Queue.Size)
		}
	})
}

func TestCopiesContinueAlike(t *testing.T) {
	reused := new(sim.World)
	forAll(t, wild, func(t *rapid.T, s *stage) {
		fork := rapid.IntRange(1, 150).Draw(t, "fork")
		var copies []*sim.World
		s.run(func(*sim.Step) {
			for _, w := range copies {
				s.Schedule.Run(w, func(*sim.Step) bool { return false })
				if w.Hash() != s.World.Hash() {
					t.Fatalf("a copy from step %d differs at step %d", fork, w.Steps)
				}
			}
			if s.World.Steps == fork {
				s.World.CopyTo(reused)
				copies = []*sim.World{s.World.Clone(), reused}
			}
		})
	})
}

// One world is collected and renumbered at every step, while its twin piles up garbage.
func TestGarbageAndAddressesDoNotAffectTheHash(t *testing.T) {
	forAll(t, wild, func(t *rapid.T, s *stage) {
		twin := s.World.Clone()
		twin.Restless, twin.Labels = false, 1000
		s.run(func(*sim.Step) {
			twin.New(pool.FutureType)
			s.Schedule.Run(twin, func(*sim.Step) bool { return false })
			if twin.Hash() != s.World.Hash() {
				t.Fatalf("the hashes differ at step %d", twin.Steps)
			}
		})
	})
}
