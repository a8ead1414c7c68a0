package lib

import "poolscope/pool/sim"

var permits = &rule{
	kind: newWaitKind("semaphore", nil), detail: countOf,
	take: func(_ *sim.Thread, g *gate, wanted int64, newcomer bool) bool {
		if int64(g.count) < wanted || newcomer && g.fair && g.hasLine() {
			return false
		}
		g.count -= int32(wanted)
		return true
	},
	leavesRoom: func(_ *sim.World, g *gate) bool { return g.count > 0 },
}

func releasePermits(t *sim.Thread, g *gate, released int32) sim.Next {
	if g.count+released < g.count {
		t.Note("overflow")
		return t.Fail("java.lang.Error", "Maximum permit count exceeded")
	}
	g.count += released
	g.wakeFirst(t.World)
	t.Note("", int64(g.count), int64(released))
	return sim.Proceed
}

func init() {
	bindProcs(gateClass, permits.define("Semaphore.takePermits(long,int)"), defineLeave("Semaphore.releasePermits(int)", releasePermits))
}
