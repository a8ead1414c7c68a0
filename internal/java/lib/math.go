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
	for name, f := range map[string]func(x, y float64) float64{"atan2": math.Atan2, "hypot": math.Hypot, "pow": pow} {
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

// pow rounds whole powers correctly, as a JVM does. Go's may be off in the last digits: 1.05 to the 10th is.
func pow(base, exponent float64) float64 {
	rough := math.Pow(base, exponent)
	if size := math.Abs(rough); exponent != math.Trunc(exponent) || math.Abs(exponent) > 1<<30 || !(size > 1e-280 && size < 1e280) {
		return rough
	}
	result, square := wide{high: 1}, wide{high: base}
	for n := int(math.Abs(exponent)); n > 0; n /= 2 {
		if n%2 == 1 {
			result = result.times(square)
		}
		if n > 1 {
			square = square.times(square)
		}
	}
	if exponent < 0 {
		product := result.times(wide{high: rough})
		return rough + float64(rough*(1-product.high-product.low))
	}
	return result.high
}

// wide is a number of twice the precision, kept as a sum. Its conversions stop Go from fusing operations.
type wide struct{ high, low float64 }

func (a wide) times(b wide) wide {
	product := float64(a.high * b.high)
	rest := math.FMA(a.high, b.high, -product) + float64(a.high*b.low) + float64(a.low*b.high)
	high := product + rest
	return wide{high, rest - (high - product)}
}
