package lib

import (
	"poolscope/internal/java/vm"
	"poolscope/pool/sim"
)

const conditionClass = "java.util.concurrent.locks.LockCondition"

type condition struct{ waiters sim.WaitList }

var conditionWait = newWaitKind("condition", nil)

type awaitFrame struct {
	condition, lock sim.Ref
	patience        patience
	relock          entry
	ended           sim.Wake
}

var awaitSignal = sim.DefineInline("Condition.awaitSignal(Gate,long)",
	sim.Act[awaitFrame]{
		Name: "await",
		Do: func(t *sim.Thread, f *awaitFrame) sim.Next {
			w, g := t.World, gateAt(t.World, f.lock)
			switch {
			case t.Woken != sim.NotWoken:
				f.ended = t.Woken
				t.Note(wakeOutcomes[t.Woken])
				return sim.Proceed
			case t.Interrupted && f.patience.interruptible():
				return t.FailInterrupted("")
			case g.owner != t.ID:
				return failNotOwner(t)
			}
			f.relock = entry{gate: f.lock, patience: uninterruptibly, amount: int64(g.count)}
			g.release(w, g.count)
			t.Note("waits")
			return t.Wait(conditionWait.reason(f.patience), f.condition, &sim.At[condition](w, f.condition).waiters, f.patience.deadline(w))
		},
	},
	sim.Act[awaitFrame]{
		Name: "relock",
		Do: func(t *sim.Thread, f *awaitFrame) sim.Next {
			if outcome, next := exclusive.enter(t, &f.relock); outcome == "waits" {
				return next
			}
			if f.ended == sim.ByInterrupt {
				return t.FailInterrupted("")
			}
			t.Note("")
			return t.Return(sim.Bool(f.ended == sim.BySignal))
		},
	},
)

var wakeOutcomes = [...]string{sim.BySignal: "signalled", sim.ByTimeout: "timeout", sim.ByInterrupt: "disturbed"}

type signalFrame struct {
	condition, lock sim.Ref
	most            int64
}

// signalWaiters wakes nobody: it moves waiters to the end of the lock's line.
var signalWaiters = sim.DefineInline("Condition.signalWaiters(Gate,int)", sim.Act[signalFrame]{
	Name: "signal",
	Do: func(t *sim.Thread, f *signalFrame) sim.Next {
		w, g := t.World, gateAt(t.World, f.lock)
		if g.owner != t.ID {
			return failNotOwner(t)
		}
		waiters := &sim.At[condition](w, f.condition).waiters
		t.Note("nobody")
		for moved := int64(1); moved <= f.most && waiters.First != 0; moved++ {
			w.Thread(waiters.First).Wait(lockWait.reason(uninterruptibly), f.lock, &g.waiters, sim.Forever)
			t.Note("moves", moved)
		}
		return sim.Proceed
	},
})

func init() {
	bindBase(conditionClass, sim.DefineType[condition](conditionClass))
	bindProcs(conditionClass, awaitSignal, signalWaiters)
	bind(conditionClass, natives{"waiting()": func(c *vm.Call) sim.Word {
		return vm.Int(countWaiters(c.World, sim.At[condition](c.World, c.Ref(0)).waiters))
	}})
}
