package lib

import (
	"poolscope/internal/java/vm"
	"poolscope/pool/sim"
)

func lockOwner(w *sim.World, on sim.Ref) sim.ThreadID { return gateAt(w, on).owner }

var (
	lockWait  = newWaitKind("reentrantLock", lockOwner)
	readWait  = newWaitKind("readLock", lockOwner)
	writeWait = newWaitKind("writeLock", lockOwner)
)

func ownerOf(g *gate) int64 { return int64(g.owner) }

// lockHasRoom holds when the lock is free, or when readers hold it and another reader is next.
func lockHasRoom(w *sim.World, g *gate) bool {
	return g.count == 0 && (g.readers == 0 || g.readerIsFirst(w))
}

var exclusive = &rule{
	kind: lockWait, detail: ownerOf, leavesRoom: lockHasRoom,
	take: func(t *sim.Thread, g *gate, holds int64, newcomer bool) bool {
		if g.owner != t.ID && (g.count > 0 || g.readers > 0 || newcomer && g.fair && g.hasLine()) {
			return false
		}
		g.owner = t.ID
		g.count += int32(max(holds, 1))
		return true
	},
}

var shared = &rule{
	kind: readWait, leavesRoom: lockHasRoom,
	detail: func(g *gate) int64 { return int64(g.readers) },
	take: func(t *sim.Thread, g *gate, heldAlready int64, newcomer bool) bool {
		// Even an unfair lock holds a new reader back behind a writer, which would otherwise starve.
		defers := newcomer && heldAlready == 0 && g.hasLine() && (g.fair || !g.readerIsFirst(t.World))
		if g.owner != t.ID && (g.count > 0 || defers) {
			return false
		}
		g.readers++
		return true
	},
}

// stamped is StampedLock's write lock, which belongs to no thread and so is not reentrant.
var stamped = &rule{
	kind: writeWait, leavesRoom: lockHasRoom, detail: ownerOf,
	take: func(_ *sim.Thread, g *gate, _ int64, _ bool) bool { return g.claim(0) },
}

func (g *gate) claim(readHolds int32) bool {
	if g.count > 0 || g.readers != readHolds {
		return false
	}
	g.count, g.readers = 1, 0
	return true
}

// release gives up some of the owner's holds.
func (g *gate) release(w *sim.World, holds int32) {
	if g.count -= holds; g.count == 0 {
		g.owner = 0
	}
	g.offerLock(w)
}

func (g *gate) offerLock(w *sim.World) {
	if lockHasRoom(w, g) {
		g.wakeFirst(w)
	}
}

type leaving struct {
	gate   sim.Ref
	amount int64
}

// defineLeave makes a procedure of one action that changes a gate and never waits.
func defineLeave(name string, leave func(t *sim.Thread, g *gate, amount int32) sim.Next) *sim.Proc {
	return sim.DefineInline(name, sim.Act[leaving]{Name: "leave", Do: func(t *sim.Thread, f *leaving) sim.Next {
		return leave(t, gateAt(t.World, f.gate), int32(f.amount))
	}})
}

func failNotOwner(t *sim.Thread) sim.Next {
	t.Note("not-owner")
	return t.Fail(illegalMonitorState, "")
}

func unlock(t *sim.Thread, g *gate, _ int32) sim.Next {
	if g.owner != t.ID {
		return failNotOwner(t)
	}
	switch g.release(t.World, 1); {
	case g.count > 0:
		t.Note("still-held", int64(g.count))
	case g.heir != 0:
		t.Note("wakes", int64(g.heir))
	}
	return sim.Proceed
}

func init() {
	bindProcs(gateClass,
		exclusive.define("ReentrantLock.takeLock(long)"),
		shared.define("ReadLock.takeReadLock(long,boolean)"),
		stamped.define("StampedLock.takeStampedLock(long)"),
		defineLeave("ReentrantLock.releaseLock()", unlock),
		defineLeave("ReadLock.releaseReadLock()", func(t *sim.Thread, g *gate, _ int32) sim.Next {
			g.readers--
			g.offerLock(t.World)
			t.Note("", int64(g.readers))
			return sim.Proceed
		}),
		defineLeave("StampedLock.releaseStampedLock()", func(t *sim.Thread, g *gate, _ int32) sim.Next {
			g.release(t.World, 1)
			return sim.Proceed
		}),
	)
	bind("java.util.concurrent.locks.StampedLock", natives{
		"claim(Gate,int)": onGate(func(c *vm.Call, g *gate) sim.Word { return sim.Bool(g.claim(int32(c.Int(1)))) }),
	})
}
