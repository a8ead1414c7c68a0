package site

import (
	"bytes"
	"encoding/binary"
)

// Go's table of functions, as runtime/symtab.go reads it. Go changes the magic number whenever it changes the layout.
const tableMagic = "\xf1\xff\xff\xff\x00\x00\x01\x08"

// tableHeader follows the magic number. All but the counts are offsets from it.
type tableHeader struct {
	FunctionCount, FileCount, _            uint64
	Names, Units, Files, Series, Functions uint64
}

// The offsets of fields in a function's record. A series gives a value for each address in the function.
const (
	frameSizeSeries  = 16
	fileSeries       = 20
	otherSeriesCount = 28
	unitAndFirstLine = 32
	otherSeries      = 44
)

// preemptionSeries, the first of the others, says where a signal may stop the function. WebAssembly has no signals.
const preemptionSeries = 0

// dropLineNumbers removes the files and lines of Go's stack traces, which are a tenth of the download and
// which no linker flag leaves out. Function names stay, as does all that the collector and recover need.
func dropLineNumbers(memory []byte) error {
	start := bytes.Index(memory, []byte(tableMagic))
	if start < 0 {
		// A later Go with another layout gets an engine that works and is larger. The size test notices.
		return nil
	}
	table, order := memory[start:], binary.LittleEndian
	var header tableHeader
	if _, err := binary.Decode(table[len(tableMagic):], order, &header); err != nil {
		return err
	}
	series, functions := table[header.Series:header.Functions], table[header.Functions:]

	// Offset 0 stands for no series.
	kept, moved := []byte{0}, map[uint32]uint32{0: 0}
	keep := func(field []byte) {
		offset := order.Uint32(field)
		if _, done := moved[offset]; !done {
			moved[offset] = uint32(len(kept))
			kept = append(kept, firstSeries(series[offset:])...)
		}
		order.PutUint32(field, moved[offset])
	}
	for i := range header.FunctionCount {
		// The index pairs each function's address with the offset of its record.
		record := functions[order.Uint32(functions[8*i+4:]):]
		keep(record[frameSizeSeries:])
		for j := range order.Uint32(record[otherSeriesCount:]) {
			if j == preemptionSeries {
				clear(record[otherSeries:][:4])
			}
			keep(record[otherSeries+4*j:])
		}
		clear(record[fileSeries:otherSeriesCount])
		clear(record[unitAndFirstLine:][:8])
	}
	clear(table[header.Units:header.Functions])
	copy(series, kept)
	return nil
}

// firstSeries returns the series that some bytes begin with: one or more pairs of numbers, and then a zero.
func firstSeries(all []byte) []byte {
	for rest := reader(all); ; {
		rest.number()
		rest.number()
		if rest[0] == 0 {
			return all[:len(all)-len(rest)+1]
		}
	}
}
