package lib

import (
	"poolscope/internal/java/vm"
	"poolscope/pool/sim"
)

func countOf(g *gate) int64 { return int64(g.count) }

// defineAwait makes a procedure that waits for a gate's count to reach zero.
func defineAwait(name, reason string) *sim.Proc {
	isOpen := func(_ *sim.Thread, g *gate, _ int64, _ bool) bool { return g.count == 0 }
	return (&rule{kind: newWaitKind(reason, nil), take: isOpen, detail: countOf}).define(name)
}

func (g *gate) open(w *sim.World) {
	g.count = 0
	w.SignalAll(&g.waiters)
}

func countDown(t *sim.Thread, g *gate, _ int32) sim.Next {
	switch g.count {
	case 0:
		t.Note("open-already")
	case 1:
		t.Note("opens", int64(countWaiters(t.World, g.waiters)))
		g.open(t.World)
	default:
		g.count--
		t.Note("", int64(g.count))
	}
	return sim.Proceed
}

func init() {
	bindProcs(gateClass,
		defineAwait("CountDownLatch.awaitLatch(long)", "latch"),
		defineAwait("CyclicBarrier.awaitParties(long)", "parties"),
		defineAwait("Exchanger.awaitPartner(long)", "partner"),
		defineAwait("CompletableFuture.awaitResult(long)", "result"),
		defineAwait("ForkJoinPool.awaitWork(long)", "work"),
		defineLeave("CountDownLatch.lowerCount()", countDown),
	)
	bind(gateClass, natives{"openGate()": onGate(func(c *vm.Call, g *gate) sim.Word {
		g.open(c.World)
		return 0
	})})
}
