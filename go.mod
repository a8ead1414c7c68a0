module poolscope

go 1.26.0

require (
	github.com/google/go-cmp v0.7.0
	pgregory.net/rapid v1.3.0
)

require github.com/hack-pad/safejs v0.1.0 // indirect
