package pool

import "poolscope/pool/sim"

type getTaskFrame struct {
	_               poolFrame
	worker          ref
	c               Ctl
	timed, timedOut bool
	aboveCore       bool
	leaving         departure
}

func (f *getTaskFrame) leave(t *thread) next {
	workerAt(t, f.worker).leaving = f.leaving
	return t.Return(0)
}

var getTask = sim.Define("ThreadPoolExecutor.getTask()", "getTask()", []sim.Act[getTaskFrame]{{
	Name: "read-ctl", Line: "loop: c = ctl.get()", Shows: showsCtl,
	Do: func(t *thread, f *getTaskFrame) next {
		f.c = readCtl(t)
		return proceed
	},
}, {
	Name: "finished", Line: "if (c >= STOP ||\n        c >= SHUTDOWN && workQueue.isEmpty())", Shows: "{0:state}: {outcome}",
	Do: func(t *thread, f *getTaskFrame) next {
		switch state := f.c.State(); {
		case state == Shutdown:
			t.Note("", int64(f.c))
			return t.Invoke(selIsEmpty, poolOf(t).queue)
		case !test(t, state >= Stop, int64(f.c)):
			return "timed"
		}
		f.leaving = stopped
		return proceed
	},
	Then: func(t *thread, f *getTaskFrame, empty word) next {
		if !choose(t, empty != 0, "empty", "backlog", int64(f.c)) {
			return "timed"
		}
		f.leaving = drained
		return proceed
	},
}, countDown[getTaskFrame]("    "), {
	Name: "quit", Line: "    return null",
	Do: func(t *thread, f *getTaskFrame) next { return f.leave(t) },
}, {
	Name: "timed", Line: "wc = workerCountOf(c)\ntimed = allowCoreThreadTimeOut || wc > corePoolSize", Shows: "{0} > {1}: timed = {2:bool}",
	Do: func(t *thread, f *getTaskFrame) next {
		p := poolOf(t)
		f.aboveCore = f.c.Count() > int(p.core)
		f.timed = p.coreTimesOut || f.aboveCore
		values := []int64{int64(f.c.Count()), int64(p.core), int64(sim.Bool(f.timed))}
		if test(t, f.timed, values...) && !f.aboveCore {
			t.Note("allowed", values...)
		}
		return proceed
	},
}, {
	Name: "retiring", Line: "if ((wc > maximumPoolSize || timed && timedOut)", Shows: "{outcome}",
	Do: func(t *thread, f *getTaskFrame) next {
		count, max := int64(f.c.Count()), int64(poolOf(t).max)
		switch {
		case count > max:
			f.leaving = surplus
		case f.aboveCore && f.timedOut:
			f.leaving = timedOut
		case f.timed && f.timedOut:
			f.leaving = coreTimedOut
		default:
			t.Note("false", count, max)
			return "wait"
		}
		t.Note(f.leaving.String(), count, max)
		if count > 1 {
			return "retire"
		}
		return proceed
	},
}, {
	Name: "last-worker", Line: "        && (wc > 1 || workQueue.isEmpty()))", Shows: showsTest,
	Do: func(t *thread, _ *getTaskFrame) next { return t.Invoke(selIsEmpty, poolOf(t).queue) },
	Then: func(t *thread, _ *getTaskFrame, empty word) next {
		if !test(t, empty != 0) {
			return "wait"
		}
		return proceed
	},
}, {
	Name: "retire", Line: "    if (ctl.compareAndSet(c, c - 1)) return null\n    else continue loop", Shows: showsCAS,
	Do: func(t *thread, f *getTaskFrame) next {
		if !casCtl(t, f.c, f.c-1) {
			return "read-ctl"
		}
		return f.leave(t)
	},
}, {
	Name: "wait", Shows: "{outcome}",
	Line: "task = timed ? workQueue.poll(keepAliveTime)\n             : workQueue.take()\nif (task != null) return task\ntimedOut = !interrupted; continue loop",
	Do: func(t *thread, f *getTaskFrame) next {
		p := poolOf(t)
		queue, keepAlive := p.queue, p.keepAlive
		t.Holding = 0
		if !f.timed {
			t.Note("take")
			return t.Invoke(selTake, queue)
		}
		t.Note("poll", int64(keepAlive))
		return t.Invoke(selPollTimed, queue, word(keepAlive), word(t.World.Code.Host.Nanoseconds(t.World)))
	},
	Then: func(t *thread, f *getTaskFrame, task word) next {
		if task == 0 {
			t.Note("timed-out", int64(poolOf(t).keepAlive))
			f.timedOut = true
			return "read-ctl"
		}
		w := workerAt(t, f.worker)
		if w.task, w.label = ref(task), t.Holding; w.label == 0 {
			w.label = t.World.NewLabel()
		}
		queue := readQueue(t.World, poolOf(t).queue)
		choose(t, queue.Traits != nil && queue.Traits.Storeless, "received", "took", int64(w.label))
		move(t, poolOf(t).root, w.label, Assigned)
		return t.Return(task)
	},
	Catch: func(t *thread, f *getTaskFrame, thrown ref) next {
		if t.World.TypeOf(thrown).Name != "java.lang.InterruptedException" {
			return t.Throw(thrown)
		}
		t.Note("interrupted")
		f.timedOut = false
		return "read-ctl"
	},
}}...)
