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

// editMemory rewrites a module from Go's linker with a change to its initial memory, which it puts in one segment.
// The linker cuts out every run of zeros, and the addresses of the 100,000 pieces compress far worse than the zeros do.
func editMemory(module []byte, edit func(memory []byte) error) ([]byte, error) {
	joined := slices.Clone(module[:moduleHeaderSize])
	for sections := reader(module[moduleHeaderSize:]); len(sections) > 0; {
		id, content := sections.number(), sections.vector()
		if id == dataSection {
			memory := initialMemory(content)
			if err := edit(memory); err != nil {
				return nil, err
			}
			// One segment, for memory 0, at address 0.
			content = appendVector([]byte{1, 0, opConst, 0, opEnd}, memory)
		}
		joined = appendVector(append(joined, byte(id)), content)
	}
	return joined, nil
}

// initialMemory lays out the segments of a data section.
func initialMemory(segments reader) (memory []byte) {
	for range segments.number() {
		segments.take(2) // memory 0, opConst
		address := segments.number()
		segments.take(1) // opEnd
		content := segments.vector()
		memory = append(memory, make([]byte, max(0, address+len(content)-len(memory)))...)
		copy(memory[address:], content)
	}
	return memory
}

func appendVector(to, content []byte) []byte {
	return append(binary.AppendUvarint(to, uint64(len(content))), content...)
}

// reader is what is left to read of bytes that hold variable-length numbers.
type reader []byte

func (r *reader) take(count int) []byte {
	taken := (*r)[:count]
	*r = (*r)[count:]
	return taken
}

func (r *reader) number() int {
	value, size := binary.Uvarint(*r)
	r.take(size)
	return int(value)
}

func (r *reader) vector() []byte { return r.take(r.number()) }
