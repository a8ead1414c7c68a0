package lib

import (
	"slices"
	"strconv"
	"strings"
	"unicode"

	"poolscope/internal/java/ir"
	"poolscope/internal/java/vm"
	"poolscope/pool/sim"
)

const nullPointer = "java.lang.NullPointerException"

func init() {
	bind("java.lang.String", natives{
		"length()":            func(c *vm.Call) sim.Word { return vm.Int(len(c.Chars(c.Ref(0)))) },
		"charAt(int)":         charAt,
		"equals(Object)":      stringEquals,
		"hashCode()":          stringHashCode,
		"compareTo(String)":   needing(1, compareStrings),
		"indexOf(String,int)": needing(1, indexOfString),
		"indexOf(int,int)":    indexOfChar,
		"toUpperCase()":       mapText(func(s string) string { return strings.ToUpper(strings.ReplaceAll(s, "ß", "SS")) }),
		"toLowerCase()":       mapText(strings.ToLower),
		"intern()":            func(c *vm.Call) sim.Word { return sim.Word(c.Intern(c.Ref(0))) },
		"getBytes()":          utf8Bytes,
		"create(byte[])":      needing(0, func(c *vm.Call) sim.Word { return sim.Word(c.NewString(string(c.Bytes(c.Ref(0))))) }),
		"blank(int)":          blankString,
		"slice(int,int)":      func(c *vm.Call) sim.Word { return sim.Word(c.NewChars(c.Chars(c.Ref(0))[c.Int(1):c.Int(2)])) },
		"put(int,char)": func(c *vm.Call) sim.Word {
			c.Chars(c.Ref(0))[c.Int(1)] = uint16(c.Int(2))
			return 0
		},
		"copyTo(int,int,String,int)": func(c *vm.Call) sim.Word {
			copy(c.Chars(c.Ref(3))[c.Int(4):], c.Chars(c.Ref(0))[c.Int(1):c.Int(2)])
			return 0
		},
	})
	bind("java.lang.Character", natives{
		"isDigit(int)":      testRune(unicode.IsDigit),
		"isLetter(int)":     testRune(unicode.IsLetter),
		"isUpperCase(int)":  testRune(unicode.IsUpper),
		"isLowerCase(int)":  testRune(unicode.IsLower),
		"isWhitespace(int)": testRune(isJavaWhitespace),
		"toUpperCase(int)":  func(c *vm.Call) sim.Word { return vm.Int(unicode.ToUpper(rune(c.Int(0)))) },
		"toLowerCase(int)":  func(c *vm.Call) sim.Word { return vm.Int(unicode.ToLower(rune(c.Int(0)))) },
	})
}

// needing guards a native against null in one of its arguments.
func needing(argument int, native vm.Native) vm.Native {
	return func(c *vm.Call) sim.Word {
		if c.Ref(argument) == 0 {
			return c.Throw(nullPointer, "")
		}
		return native(c)
	}
}

func charAt(c *vm.Call) sim.Word {
	units, index := c.Chars(c.Ref(0)), c.Int(1)
	if uint(index) < uint(len(units)) {
		return vm.Int(units[index])
	}
	message := "String index out of range: " + strconv.Itoa(index)
	if c.Code.JDK > 17 {
		message = "Index " + strconv.Itoa(index) + " out of bounds for length " + strconv.Itoa(len(units))
	}
	return c.Throw("java.lang.StringIndexOutOfBoundsException", message)
}

func stringEquals(c *vm.Call) sim.Word {
	text, other := c.Ref(0), c.Ref(1)
	return sim.Bool(other != 0 && c.TypeOf(other) == c.TypeOf(text) && slices.Equal(c.Chars(text), c.Chars(other)))
}

func stringHashCode(c *vm.Call) sim.Word {
	var hash int32
	for _, unit := range c.Chars(c.Ref(0)) {
		hash = 31*hash + int32(unit)
	}
	return vm.Int(hash)
}

func compareStrings(c *vm.Call) sim.Word {
	a, b := c.Chars(c.Ref(0)), c.Chars(c.Ref(1))
	for i := range min(len(a), len(b)) {
		if a[i] != b[i] {
			return vm.Int(int(a[i]) - int(b[i]))
		}
	}
	return vm.Int(len(a) - len(b))
}

func indexOfString(c *vm.Call) sim.Word {
	text, part := c.Chars(c.Ref(0)), c.Chars(c.Ref(1))
	for at := min(max(c.Int(2), 0), len(text)); at+len(part) <= len(text); at++ {
		if slices.Equal(text[at:at+len(part)], part) {
			return vm.Int(at)
		}
	}
	return vm.Int(-1)
}

func indexOfChar(c *vm.Call) sim.Word {
	text := c.Chars(c.Ref(0))
	for at := max(c.Int(2), 0); at < len(text); at++ {
		if int(text[at]) == c.Int(1) {
			return vm.Int(at)
		}
	}
	return vm.Int(-1)
}

// mapText returns the receiver itself when nothing changes, as the JDK does.
func mapText(change func(string) string) vm.Native {
	return func(c *vm.Call) sim.Word {
		text := c.String(0)
		if changed := change(text); changed != text {
			return sim.Word(c.NewString(changed))
		}
		return c.Args[0]
	}
}

func utf8Bytes(c *vm.Call) sim.Word {
	text := c.String(0)
	bytes := c.NewArrayOf(ir.Byte, len(text))
	copy(c.Bytes(bytes), text)
	return sim.Word(bytes)
}

func blankString(c *vm.Call) sim.Word {
	if !c.HasRoom(2 * c.Int(0)) {
		return 0
	}
	return sim.Word(c.NewChars(make([]uint16, c.Int(0))))
}

func testRune(test func(rune) bool) vm.Native {
	return func(c *vm.Call) sim.Word { return sim.Bool(test(rune(c.Int(0)))) }
}

// isJavaWhitespace adds the four ASCII separators to Unicode's spaces, and leaves out the ones that do not break.
func isJavaWhitespace(r rune) bool {
	return r >= 0x1c && r <= 0x1f || unicode.IsSpace(r) && !strings.ContainsRune("\u0085\u00a0\u2007\u202f", r)
}
