package lib

import (
	"cmp"
	"math"
	"slices"
	"strconv"

	"poolscope/internal/java/ir"
	"poolscope/internal/java/vm"
	"poolscope/pool/sim"
)

func init() {
	bind("java.util.Arrays", natives{
		"length(Object)":                 needing(0, func(c *vm.Call) sim.Word { return vm.Int(c.Len(c.Ref(0))) }),
		"blank(Object,int)":              needing(0, blankArray),
		"sortPrimitives(Object,int,int)": sortPrimitives,
	})
}

func blankArray(c *vm.Call) sim.Word {
	switch length := c.Int(1); {
	case length < 0:
		return c.Throw("java.lang.NegativeArraySizeException", strconv.Itoa(length))
	case !c.HasRoom(8 * length):
		return 0
	default:
		return sim.Word(c.NewArray(c.TypeOf(c.Ref(0)), length))
	}
}

func sortPrimitives(c *vm.Call) sim.Word {
	key := func(word sim.Word) int64 { return int64(word) }
	if c.ClassOf(c.Ref(0)).Element.Kind == ir.Double {
		key = doubleOrder
	}
	slices.SortFunc(c.Words(c.Ref(0))[c.Int(1):c.Int(2)], func(a, b sim.Word) int { return cmp.Compare(key(a), key(b)) })
	return 0
}

// doubleOrder maps a double to an integer that sorts as Double.compare does: -0.0 before 0.0, and NaN last.
func doubleOrder(word sim.Word) int64 {
	switch {
	case math.IsNaN(math.Float64frombits(uint64(word))):
		return math.MaxInt64
	case int64(word) < 0:
		return int64(word) ^ math.MaxInt64
	}
	return int64(word)
}
