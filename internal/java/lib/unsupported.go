package lib

import (
	"poolscope/internal/java/vm"
	"poolscope/pool/sim"
)

// HaltUnsupported is the reason for halting when an argument, such as a regular expression,
// asks for something that is not modelled. The call is named on standard error.
const HaltUnsupported = "unsupported"

func init() {
	bind("java.lang.Jdk", natives{"unsupported(String)": func(c *vm.Call) sim.Word {
		c.Thread.Print(c.String(0)+"\n", true)
		c.Halted = &sim.Halt{Reason: HaltUnsupported}
		return c.Throw("java.lang.InternalError", c.String(0))
	}})
}
