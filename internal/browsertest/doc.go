// Package browsertest holds the tests and benchmarks that drive the built site in Chromium.
// They use the program that $CHROMIUM names, or else chromium, chromium-browser or google-chrome from PATH.
package browsertest
