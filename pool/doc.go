// Package pool is Java's ThreadPoolExecutor, one shared-memory action at a time.
//
// Each file holds one mechanism under the JDK's name for it: execute.go,
// addworker.go, runworker.go, gettask.go, workerexit.go, terminate.go and
// shutdown.go are the algorithm. A method is a list of actions, and each action
// stands beside its line of the listing. Any thread may run between two actions.
//
// The package knows no Java and no screen. Tasks, thread factories and handlers
// are objects of a [sim.Host], and every overridable method is called through the
// object's type, so an override may do anything, including wait. Package
// [poolscope/pool/script] is a small host for using the pool from Go.
//
// To look at a pool between steps, use [Executors].
//
// # What is taken as atomic
//
// Each queue operation is one action, and so is each getter that counts workers under mainLock.
// The workers set is visited in the order of insertion, which is one of the orders a JVM may use.
// docs/model.md has the whole list.
package pool

import "poolscope/pool/sim"

// Short names, so that an action is little longer than its line of the listing.
type (
	thread = sim.Thread
	next   = sim.Next
	word   = sim.Word
	ref    = sim.Ref
)

const proceed = sim.Proceed
