package lib

import (
	"math"

	"poolscope/internal/java/vm"
	"poolscope/pool/sim"
)

func init() {
	methods := natives{}
	for name, f := range map[string]func(float64) float64{
		"floor": math.Floor, "ceil": math.Ceil, "rint": math.RoundToEven, "sqrt": math.Sqrt, "cbrt": math.Cbrt,
		"exp": math.Exp, "log": math.Log, "log10": log10,
		"sin": math.Sin, "cos": math.Cos, "tan": math.Tan, "asin": math.Asin, "acos": math.Acos, "atan": math.Atan,
	} {
		methods[name+"(double)"] = func(c *vm.Call) sim.Word { return vm.Double(f(c.Double(0))) }
	}
	for name, f := range map[string]func(x, y float64) float64{"atan2": math.Atan2, "hypot": math.Hypot, "pow": math.Pow} {
		methods[name+"(double,double)"] = func(c *vm.Call) sim.Word { return vm.Double(f(c.Double(0), c.Double(1))) }
	}
	bind("java.lang.Math", methods)
}

// log10 is exact at powers of ten, which programs rely on to count digits.
func log10(x float64) float64 {
	result := math.Log10(x)
	if whole := math.Round(result); math.Abs(whole) < 300 && math.Pow10(int(whole)) == x {
		return whole
	}
	return result
}
