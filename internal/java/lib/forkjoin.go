package lib

import "poolscope/pool/sim"

// The step exists for its sentence, which says that the pool is modelled with plain threads.
func init() {
	bindProcs("java.util.concurrent.ForkJoinPool", sim.DefineInline("ForkJoinPool.explain()", sim.Act[struct{}]{
		Name: "plain-threads",
		Do:   func(*sim.Thread, *struct{}) sim.Next { return sim.Proceed },
	}))
}
