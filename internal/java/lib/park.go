package lib

import "poolscope/pool/sim"

var parked = &sim.Reason{Name: "park", Interruptible: true}

type parkFrame struct{ patience patience }

var park = sim.DefineInline("LockSupport.parkFor(long)", sim.Act[parkFrame]{
	Name: "park",
	Do: func(t *sim.Thread, f *parkFrame) sim.Next {
		switch {
		case t.Permit:
			t.Permit = false
			t.Note("permit")
		case t.Interrupted:
			t.Note("interrupted")
		case t.Woken != sim.NotWoken:
			t.Note("timeout")
		default:
			t.Note("waits")
			return t.Wait(parked, 0, nil, f.patience.deadline(t.World))
		}
		return sim.Proceed
	},
})

type unparkFrame struct{ thread sim.Ref }

var unpark = sim.DefineInline("LockSupport.givePermit(Thread)", sim.Act[unparkFrame]{
	Name: "unpark",
	Do: func(t *sim.Thread, f *unparkFrame) sim.Next {
		target := t.World.ThreadOf(f.thread)
		target.Permit = target.Alive()
		if target.Reason == parked {
			target.Wake(sim.BySignal)
		}
		t.Note("", int64(target.ID))
		return sim.Proceed
	},
})

func init() { bindProcs("java.util.concurrent.locks.LockSupport", park, unpark) }
