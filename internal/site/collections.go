package site

import (
	"encoding/json"
	"slices"

	"golang.org/x/text/collate"
	"golang.org/x/text/language"
)

// track is a run of neighbouring lessons that name the same track.
type track struct {
	Name    string
	Lessons []*lesson
}

// Tracks groups the lessons for the home page.
func (e *edition) Tracks() (tracks []track) {
	for _, l := range e.Lessons {
		if len(tracks) == 0 || tracks[len(tracks)-1].Name != l.Track {
			tracks = append(tracks, track{Name: l.Track})
		}
		tracks[len(tracks)-1].Lessons = append(tracks[len(tracks)-1].Lessons, l)
	}
	return tracks
}

// Glossary gathers every lesson's terms, in the order of the language's dictionaries.
func (e *edition) Glossary() (terms []term) {
	for _, l := range e.Lessons {
		terms = append(terms, l.terms...)
	}
	dictionary := collate.New(language.Make(e.Language), collate.IgnoreCase)
	slices.SortStableFunc(terms, func(a, b term) int { return dictionary.CompareString(a.Term, b.Term) })
	return terms
}

// section is a part of a lesson that a search can lead to.
type section struct {
	Address string `json:"address"`
	Lesson  string `json:"lesson"`
	Heading string `json:"heading"`
	Text    string `json:"text"`
}

// searchIndex is the course's whole text. A search looks for substrings, which needs no word breaks in any language.
func (e *edition) searchIndex() ([]byte, error) {
	var sections []section
	for _, l := range e.Lessons {
		sections = append(sections, l.sections...)
	}
	return json.Marshal(sections)
}
