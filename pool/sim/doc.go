// Package sim simulates threads one shared-memory action at a time.
//
// A [World] is the whole state of a run: a heap of words linked by index, each
// thread's stack of frames, and a virtual clock. It holds no goroutine and reads
// no real clock, so it can be copied ([World.Clone]) and hashed ([World.Hash])
// between any two steps. Everything that does not change, such as types and
// procedures, lives in a [Code] that all copies share.
//
// A procedure ([Proc]) is either a list of named actions written in Go, each
// beside its line of the listing, or a method that a host's [Interpreter] runs.
// Both kinds share one stack and call each other freely.
//
// # Pointers do not last
//
// [At] and [Locals] give Go pointers into the heap and the stack. Allocating may
// move the heap and calling may move the stack, so fetch the pointer again after
// either. A [Ref] lasts until the next collection, which happens only between
// actions; keep one longer with [World.Pin].
package sim
