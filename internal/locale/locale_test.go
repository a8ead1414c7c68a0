package locale

import (
	"maps"
	"strings"
	"testing"
)

func slotsOf(sentence string) map[string]bool {
	slots := map[string]bool{}
	Split(sentence, func(string) {}, func(slot string) { slots[slot] = true })
	return slots
}

func TestEveryLanguageHasEverySentence(t *testing.T) {
	english := Load("en")
	for _, language := range Languages()[1:] {
		catalog := Load(language)
		for key, sentence := range english {
			if translated, ok := catalog[key]; !ok {
				t.Errorf("%s lacks %s", language, key)
			} else if !maps.Equal(slotsOf(sentence), slotsOf(translated)) {
				t.Errorf("%s: %s names other values than the English: %s", language, key, translated)
			}
		}
		for key := range catalog {
			if _, ok := english[key]; !ok {
				t.Errorf("%s has %s, which English lacks", language, key)
			}
		}
	}
}

func TestNoKeyStandsTwice(t *testing.T) {
	for _, language := range Languages() {
		seen := map[string]bool{}
		for line := range strings.Lines(Source(language)) {
			for key := range Parse(line) {
				if seen[key] {
					t.Errorf("%s defines %s twice", language, key)
				}
				seen[key] = true
			}
		}
	}
}

func TestFormat(t *testing.T) {
	catalog := Parse("# note = no\nk = {1} then {0}, in () -> { } or {}\n")
	if got, want := catalog.Format("k", "{1}", "b"), "b then {1}, in () -> { } or {}"; got != want {
		t.Errorf("got %q, want %q", got, want)
	}
}
