package script

import "poolscope/pool/sim"

// Gate holds threads back until it is opened, like a CountDownLatch of 1.
type Gate struct{ Object }

type gateRecord struct {
	open    bool
	waiters sim.WaitList
}

var (
	gateType = sim.DefineType[gateRecord]("script.Gate")
	atGate   = &sim.Reason{Name: "gate", Interruptible: true}
)

func init() {
	gateType.Bind(
		method("Gate.open()", func(t *sim.Thread, c *call) sim.Next {
			gate := sim.At[gateRecord](t.World, c.receiver)
			gate.open = true
			t.World.SignalAll(&gate.waiters)
			return sim.Proceed
		}),
		method("Gate.await()", func(t *sim.Thread, c *call) sim.Next {
			switch gate := sim.At[gateRecord](t.World, c.receiver); {
			case t.Interrupted && t.Woken != sim.BySignal:
				return t.FailInterrupted("")
			case !gate.open:
				return t.Wait(atGate, c.receiver, &gate.waiters, sim.Forever)
			}
			return sim.Proceed
		}),
	)
}

// Gate declares a closed gate.
func (s *Script) Gate() Gate { return Gate{s.pin(s.World.New(gateType))} }

// Open lets every thread through, now and from now on.
func (g Gate) Open() Op { return g.Call("open()") }

// Await waits until the gate is open. An interrupt makes it throw.
func (g Gate) Await() Op { return g.Call("await()") }
