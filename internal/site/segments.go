package site

import (
	"encoding/binary"
	"slices"
)

// From the WebAssembly binary format.
const (
	moduleHeaderSize = 8
	dataSection      = 11
	opConst, opEnd   = 0x41, 0x0b
)

// joinData rewrites a module from Go's linker so that one segment holds all its initial memory.
// The linker cuts out every run of zeros, and the addresses of the 100,000 pieces compress far worse than the zeros do.
func joinData(module []byte) []byte {
	joined := slices.Clone(module[:moduleHeaderSize])
	for sections := wasmReader(module[moduleHeaderSize:]); len(sections) > 0; {
		id, content := sections.number(), sections.vector()
		if id == dataSection {
			// One segment, for memory 0, at address 0.
			content = appendVector([]byte{1, 0, opConst, 0, opEnd}, initialMemory(content))
		}
		joined = appendVector(append(joined, byte(id)), content)
	}
	return joined
}

// initialMemory lays out the segments of a data section.
func initialMemory(segments wasmReader) (memory []byte) {
	for range segments.number() {
		segments.skip(0, opConst)
		address := segments.number()
		segments.skip(opEnd)
		content := segments.vector()
		memory = append(memory, make([]byte, max(0, address+len(content)-len(memory)))...)
		copy(memory[address:], content)
	}
	return memory
}

func appendVector(to, content []byte) []byte {
	return append(binary.AppendUvarint(to, uint64(len(content))), content...)
}

// wasmReader is what is left to read of a module.
type wasmReader []byte

func (r *wasmReader) take(count int) []byte {
	taken := (*r)[:count]
	*r = (*r)[count:]
	return taken
}

func (r *wasmReader) number() int {
	value, size := binary.Uvarint(*r)
	r.take(size)
	return int(value)
}

func (r *wasmReader) vector() []byte { return r.take(r.number()) }

func (r *wasmReader) skip(expected ...byte) {
	if !slices.Equal(r.take(len(expected)), expected) {
		panic("site: Go's linker wrote a new kind of data segment")
	}
}
