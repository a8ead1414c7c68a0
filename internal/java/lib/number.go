package lib

import (
	"errors"
	"math"
	"math/bits"
	"strconv"
	"strings"

	"poolscope/internal/java/vm"
	"poolscope/pool/sim"
)

const numberFormat = "java.lang.NumberFormatException"

// Java has one bit pattern for NaN, and Go's differs from it.
const (
	doubleNaN = 0x7ff8000000000000
	floatNaN  = 0x7fc00000
)

func init() {
	bind("java.lang.Long", natives{
		"parse(String,int,int)":      parseInteger,
		"toUnsignedString(long,int)": unsignedText,
		"bitCount(long)":             func(c *vm.Call) sim.Word { return vm.Int(bits.OnesCount64(uint64(c.Args[0]))) },
		"numberOfLeadingZeros(long)": func(c *vm.Call) sim.Word { return vm.Int(bits.LeadingZeros64(uint64(c.Args[0]))) },
	})
	bind("java.lang.Double", natives{
		"parse(String,int)":      parseFloating,
		"longBitsToDouble(long)": func(c *vm.Call) sim.Word { return c.Args[0] },
		"doubleToLongBits(double)": func(c *vm.Call) sim.Word {
			if math.IsNaN(c.Double(0)) {
				return doubleNaN
			}
			return c.Args[0]
		},
	})
	bind("java.lang.Float", natives{"floatToIntBits(float)": func(c *vm.Call) sim.Word {
		if math.IsNaN(c.Double(0)) {
			return floatNaN
		}
		return vm.Int(int32(math.Float32bits(float32(c.Double(0)))))
	}})
	bind("java.util.Formatter", natives{"digits(double,char,int,boolean)": func(c *vm.Call) sim.Word {
		magnitude, style, precision := c.Double(0), byte(c.Int(1)), c.Int(2)
		if c.Bool(3) {
			return sim.Word(c.NewString(roundHalfUp(magnitude, style, precision)))
		}
		return sim.Word(c.NewString(strconv.FormatFloat(magnitude, style, precision, 64)))
	}})
}

func unsignedText(c *vm.Call) sim.Word {
	radix := c.Int(1)
	if radix < 2 || radix > 36 {
		radix = 10
	}
	return sim.Word(c.NewString(strconv.FormatUint(uint64(c.Args[0]), radix)))
}

func badNumber(text string) string { return `For input string: "` + text + `"` }

func parseInteger(c *vm.Call) sim.Word {
	text, radix := c.String(0), c.Int(1)
	value, err := strconv.ParseInt(text, max(radix, 1), c.Int(2))
	switch {
	case err == nil:
		return sim.Word(value)
	case c.Ref(0) == 0 && c.Code.JDK >= 17:
		return c.Throw(numberFormat, "Cannot parse null string")
	case c.Ref(0) == 0:
		return c.Throw(numberFormat, "null")
	case radix != 10 && c.Code.JDK >= 17:
		return c.Throw(numberFormat, badNumber(text)+" under radix "+strconv.Itoa(radix))
	}
	return c.Throw(numberFormat, badNumber(text))
}

func parseFloating(c *vm.Call) sim.Word {
	text := c.String(0)
	if text == "" {
		return c.Throw(numberFormat, "empty String")
	}
	number, unsigned := text, strings.TrimLeft(text, "+-")
	if strings.ContainsAny(text[len(text)-1:], "dDfF") {
		number = text[:len(text)-1]
	}
	// Go also takes other spellings of infinity and NaN.
	spelled := unsigned == "NaN" || unsigned == "Infinity" || !strings.ContainsAny(number, "nN_")
	value, err := strconv.ParseFloat(number, c.Int(1))
	switch {
	case spelled && (err == nil || errors.Is(err, strconv.ErrRange)):
		return vm.Double(value)
	case strings.Count(text, ".") > 1:
		return c.Throw(numberFormat, "multiple points")
	}
	return c.Throw(numberFormat, badNumber(text))
}

// roundHalfUp writes a magnitude as %f or %e does in Java, which rounds the shortest
// digits that identify the number and not its exact value: 1.005 gives 1.01.
func roundHalfUp(magnitude float64, style byte, precision int) string {
	mantissa, exponent, _ := strings.Cut(strconv.FormatFloat(magnitude, style, -1, 64), "e")
	whole, fraction, _ := strings.Cut(mantissa, ".")
	fraction += strings.Repeat("0", precision+1)
	digits := []byte("0" + whole + fraction[:precision])
	for i, carry := len(digits)-1, fraction[precision] >= '5'; carry; i-- {
		if carry = digits[i] == '9'; carry {
			digits[i] = '0'
		} else {
			digits[i]++
		}
	}
	switch {
	case digits[0] == '0':
		digits = digits[1:]
	case style == 'e':
		// The mantissa became 10, so the number is written as the next power of ten.
		power, _ := strconv.Atoi(exponent)
		return roundHalfUp(math.Pow10(power+1), style, precision)
	}
	point := len(digits) - precision
	text := strings.TrimSuffix(string(digits[:point])+"."+string(digits[point:]), ".")
	if style == 'e' {
		text += "e" + exponent
	}
	return text
}
