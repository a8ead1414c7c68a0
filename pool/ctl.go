package pool

import "strconv"

// Ctl is the pool's control word: the run state in the top 3 bits and the worker count in the low 29.
// One compare-and-set covers both, so it fails if either has changed.
type Ctl int32

// CountBits is the width of the worker count.
const CountBits = 29

const countMask = 1<<CountBits - 1

// RunState only ever rises.
type RunState int32

// The run states, as the top 3 bits read with their sign.
const (
	Running    RunState = iota - 1 // accepts tasks and runs them
	Shutdown                       // accepts none, but runs those it has
	Stop                           // runs no queued task, and interrupts the running ones
	Tidying                        // has no worker left, and calls terminated()
	Terminated                     // is finished
)

func ctlOf(state RunState, count int) Ctl { return Ctl(state)<<CountBits | Ctl(count) }

// State returns the top 3 bits.
func (c Ctl) State() RunState { return RunState(c >> CountBits) }

// Count returns the low 29 bits. It rises before a worker joins the set and falls before it leaves.
func (c Ctl) Count() int { return int(c & countMask) }

func (c Ctl) String() string { return c.State().String() + ", " + strconv.Itoa(c.Count()) }

func (s RunState) String() string {
	if s < Running {
		// Three of the eight patterns name no state.
		return "?"
	}
	return [...]string{"RUNNING", "SHUTDOWN", "STOP", "TIDYING", "TERMINATED"}[s-Running]
}

const (
	showsCtl = "{0:ctl}"
	showsCAS = "{outcome}"
)

// readCtl is one read of ctl. Every later test uses this value, however stale it has become.
func readCtl(t *thread) Ctl {
	c := poolOf(t).ctl
	t.Note("", int64(c))
	return c
}

// casCtl notes "won" or "lost" with the expected, the wanted and the actual value.
func casCtl(t *thread, expected, wanted Ctl) bool {
	p := poolOf(t)
	if p.ctl != expected {
		t.Note("lost", int64(expected), int64(wanted), int64(p.ctl))
		return false
	}
	p.ctl = wanted
	t.Note("won", int64(expected), int64(wanted))
	return true
}
