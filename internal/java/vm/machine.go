// Package vm runs compiled Java on the simulator's threads.
package vm

import (
	"poolscope/internal/java/ir"
	"poolscope/pool/sim"
)

// Machine is what all worlds of one program share.
type Machine struct {
	sim.Host
	Code        *sim.Code
	program     *ir.Program
	classes     map[*ir.Class]*Class
	stringClass *Class
	units       []uint16
}
