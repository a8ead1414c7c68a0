// Package textfile turns the bytes of a user's file into text.
package textfile

import (
	"fmt"
	"strings"

	"golang.org/x/text/encoding"
	"golang.org/x/text/encoding/htmlindex"
	"golang.org/x/text/encoding/unicode"
	"golang.org/x/text/transform"
)

// Mismatch says where bytes stop being text in an encoding.
type Mismatch struct {
	Line     int
	Encoding string
}

func (m *Mismatch) Error() string { return fmt.Sprintf("line %d is not %s text", m.Line, m.Encoding) }

// Decode reads bytes in an encoding such as "utf-8", "gbk" or "euc-kr". A byte-order mark overrules the name.
func Decode(content []byte, name string) (string, error) {
	named, err := htmlindex.Get(name)
	if err != nil {
		return "", fmt.Errorf("no encoding is called %q", name)
	}
	var decoder transform.Transformer = named.NewDecoder()
	if named == unicode.UTF8 {
		decoder = encoding.UTF8Validator
	}
	text, _, err := transform.String(unicode.BOMOverride(decoder), string(content))
	if err != nil {
		return "", &Mismatch{1 + strings.Count(text, "\n"), strings.ToUpper(name)}
	}
	return text, nil
}
