package vm

import (
	"unicode/utf16"
	"unicode/utf8"
	"unsafe"

	"poolscope/pool/sim"
)

// A String has no fields: it is one byte array that holds its UTF-16 code units.

// Chars views the code units of a String, which must not be null.
func (h Heap) Chars(text sim.Ref) []uint16 {
	bytes := h.Bytes(text)
	return unsafe.Slice((*uint16)(unsafe.Pointer(unsafe.SliceData(bytes))), len(bytes)/2)
}

// NewChars makes a String of some code units, which may be a view into the heap.
func (h Heap) NewChars(units []uint16) sim.Ref {
	m := h.Machine
	m.units = append(m.units[:0], units...)
	return h.stringOfUnits()
}

// NewString makes a String of UTF-8 text.
func (h Heap) NewString(text string) sim.Ref {
	m := h.Machine
	m.units = AppendUnits(m.units[:0], text)
	return h.stringOfUnits()
}

func (h Heap) stringOfUnits() sim.Ref {
	text := h.NewArray(h.Machine.stringClass.Type, 2*len(h.Machine.units))
	copy(h.Chars(text), h.Machine.units)
	return text
}

// Text returns a String as UTF-8, or "null". A lone surrogate becomes a question mark, as when Java prints it.
func (h Heap) Text(text sim.Ref) string {
	if text == 0 {
		return "null"
	}
	units := h.Chars(text)
	bytes := make([]byte, 0, len(units))
	for i := 0; i < len(units); i++ {
		r := rune(units[i])
		if utf16.IsSurrogate(r) {
			if i+1 < len(units) && utf16.DecodeRune(r, rune(units[i+1])) != utf8.RuneError {
				i++
				r = utf16.DecodeRune(r, rune(units[i]))
			} else {
				r = '?'
			}
		}
		bytes = utf8.AppendRune(bytes, r)
	}
	return string(bytes)
}

// AppendUnits appends text as UTF-16. A lone surrogate may stand in it in its three-byte form.
func AppendUnits(units []uint16, text string) []uint16 {
	for len(text) > 0 {
		r, size := utf8.DecodeRuneInString(text)
		if size == 1 && text[0] == 0xed && len(text) >= 3 {
			units, size = append(units, 0xd000|uint16(text[1]&0x3f)<<6|uint16(text[2]&0x3f)), 3
		} else {
			units = utf16.AppendRune(units, r)
		}
		text = text[size:]
	}
	return units
}
