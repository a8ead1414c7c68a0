package timeline

import (
	"bytes"
	"compress/zlib"
	"encoding/base64"
	"errors"
	"fmt"
	"io"
	"slices"
	"strconv"
	"strings"

	"poolscope/pool/sim"
)

// docs/links.md describes the format.
const (
	linkVersion = 1
	// MaxLinkBytes is the most that a link may unpack to.
	MaxLinkBytes = 2 << 20
)

// JDKs lists the releases that are modelled. The last is the default.
var JDKs = []int{8, 11, 17, 25}

// DefaultJDK is the release of a run that names none.
const DefaultJDK = 25

// Why a link cannot be opened.
var (
	ErrLinkDamaged = errors.New("the link is cut short or damaged")
	ErrLinkNewer   = errors.New("the link was made by a newer version")
)

// String returns the link's text, which needs no escaping in a URL.
func (l Link) String() string {
	var text strings.Builder
	fmt.Fprintf(&text, "%d\t%d\t%s\n", l.JDK, l.Seed, l.Size)
	for _, m := range l.Marks {
		fmt.Fprintf(&text, "%d\t%s\t%d\t%d\t%d", m.Thread, m.Action, m.Occurrence, m.Distance, m.Fingerprint)
		if d := m.Departure; d != nil {
			fmt.Fprintf(&text, "\t%d\t%d\t%s", d.Thread, d.Pool, strconv.Quote(d.Statement))
		}
		text.WriteByte('\n')
	}
	var packed bytes.Buffer
	// Neither a valid level nor a write to memory can fail.
	compressor, _ := zlib.NewWriterLevel(&packed, zlib.BestCompression)
	_, _ = io.WriteString(compressor, text.String()+"\n"+l.Source)
	_ = compressor.Close()
	return strconv.Itoa(linkVersion) + "." + base64.RawURLEncoding.EncodeToString(packed.Bytes())
}

// unpack returns what a link's text holds. It ignores whatever follows, such as the full stop of a message.
func unpack(text string) (string, error) {
	versionText, body, dotted := strings.Cut(text, ".")
	if version, _ := strconv.Atoi(versionText); dotted && version > linkVersion {
		return "", ErrLinkNewer
	} else if version != linkVersion {
		return "", ErrLinkDamaged
	}
	if end := strings.IndexFunc(body, outsideBase64); end >= 0 {
		body = body[:end]
	}
	unpacker, err := zlib.NewReader(base64.NewDecoder(base64.RawURLEncoding, strings.NewReader(body)))
	if err != nil {
		return "", ErrLinkDamaged
	}
	plain, err := io.ReadAll(io.LimitReader(unpacker, MaxLinkBytes+1))
	if err != nil || len(plain) > MaxLinkBytes {
		return "", ErrLinkDamaged
	}
	return string(plain), nil
}

func outsideBase64(r rune) bool {
	return r != '-' && r != '_' && (r < '0' || r > '9') && (r|' ' < 'a' || r|' ' > 'z')
}

// ParseLink reads what [Link.String] wrote.
func ParseLink(text string) (Link, error) {
	plain, err := unpack(text)
	if err != nil {
		return Link{}, err
	}
	head, source, whole := strings.Cut(plain, "\n\n")
	lines := strings.Split(head, "\n")
	f := fields{rest: strings.Split(lines[0], "\t")}
	link := Link{Setup: Setup{Source: source, JDK: int(f.number(16)), Seed: f.number(64)}, Size: Size(f.text())}
	for _, line := range lines[1:] {
		f.rest = strings.Split(line, "\t")
		link.Marks = append(link.Marks, f.mark())
	}
	if !whole || f.damaged || !link.Size.Valid() || !slices.Contains(JDKs, link.JDK) {
		return Link{}, ErrLinkDamaged
	}
	return link, nil
}

type fields struct {
	rest    []string
	damaged bool
}

func (f *fields) text() (field string) {
	if len(f.rest) == 0 {
		f.damaged = true
		return ""
	}
	field, f.rest = f.rest[0], f.rest[1:]
	return field
}

func (f *fields) number(bits int) uint64 {
	n, err := strconv.ParseUint(f.text(), 10, bits)
	f.damaged = f.damaged || err != nil
	return n
}

func (f *fields) mark() Mark {
	m := Mark{Thread: sim.ThreadID(f.number(31)), Action: f.text(), Occurrence: int(f.number(31)), Distance: int(f.number(31)), Fingerprint: uint32(f.number(32))}
	if len(f.rest) > 0 {
		thread, poolIndex := f.number(31), f.number(31)
		statement, err := strconv.Unquote(f.text())
		f.damaged = f.damaged || err != nil
		m.Departure = &Departure{Thread: sim.ThreadID(thread), Pool: int(poolIndex), Statement: statement}
	}
	return m
}
