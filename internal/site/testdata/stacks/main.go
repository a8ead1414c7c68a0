// Command stacks does each thing for which Go reads its table of functions:
// it grows a stack, collects what the stack points to, names a caller and recovers.
package main

import (
	"fmt"
	"runtime"
)

var sum int

func descend(depth int, none []int) {
	if depth == 1000 {
		runtime.GC()
		pc, _, line, _ := runtime.Caller(0)
		fmt.Println(runtime.FuncForPC(pc).Name(), "line", line)
		sum = none[depth]
	}
	held := make([]int, 100+depth)
	held[0] = depth + 1
	defer func() { sum += held[0] }()
	descend(depth+1, none)
}

func main() {
	defer func() {
		fault := recover()
		fmt.Println(sum, fault)
	}()
	descend(0, nil)
}
