package vm

import (
	"math"
	"strconv"
	"strings"

	"poolscope/internal/java/ir"
	"poolscope/pool/sim"
)

// plainText formats a primitive, or a null, as Java does.
func (m *Machine) plainText(kind ir.Kind, word sim.Word) string {
	switch kind {
	case ir.Ref:
		return "null"
	case ir.Boolean:
		return strconv.FormatBool(word != 0)
	case ir.Char:
		return string(rune(word))
	case ir.Float:
		return m.FormatDouble(double(word), 32)
	case ir.Double:
		return m.FormatDouble(double(word), 64)
	}
	return strconv.FormatInt(int64(word), 10)
}

// FormatDouble is Double.toString if bits is 64, and Float.toString if it is 32.
func (m *Machine) FormatDouble(x float64, bits int) string {
	size := math.Abs(x)
	switch {
	case math.IsNaN(x):
		return "NaN"
	case math.IsInf(x, 1):
		return "Infinity"
	case math.IsInf(x, -1):
		return "-Infinity"
	case size == 0 || size >= 1e-3 && size < 1e7:
		text := strconv.FormatFloat(x, 'f', -1, bits)
		if !strings.Contains(text, ".") {
			text += ".0"
		}
		return text
	}
	text := strconv.FormatFloat(x, 'e', -1, bits)
	if m.Code.JDK < 19 && size < 1<<63 && x == math.Trunc(x) {
		text = wholeDigits(x, bits)
	}
	if !strings.Contains(text, ".") {
		// Java prints at least two digits, and picks the nearest two: 4.9E-324.
		text = strconv.FormatFloat(x, 'e', 1, bits)
	}
	digits, exponent, _ := strings.Cut(text, "e")
	power, _ := strconv.Atoi(exponent)
	return digits + "E" + strconv.Itoa(power)
}

// wholeDigits formats a large whole number as releases before 19 do. They do not look
// for the shortest digits, but drop only those that lie well below the last bit.
func wholeDigits(x float64, bits int) string {
	precision := 53
	if bits == 32 {
		precision = 24
	}
	dropped := int(float64(max(0, math.Ilogb(x)-precision-1)) * math.Log10(2))
	kept := len(strconv.FormatFloat(math.Abs(x), 'f', 0, 64)) - dropped
	digits, exponent, _ := strings.Cut(strconv.FormatFloat(x, 'e', kept-1, 64), "e")
	return strings.TrimRight(strings.TrimRight(digits, "0"), ".") + "e" + exponent
}
