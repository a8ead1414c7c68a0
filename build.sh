#!/usr/bin/env bash
# ./build.sh         builds dist/poolscope and dist/site/
# ./build.sh serve   builds, then serves on loopback
# ./build.sh test    installs or names what is missing, then runs every check
# ./build.sh bench   measures speed and size
set -euo pipefail
cd "$(dirname "$0")"

golangci_version=v2.13.2

fail() {
	echo "build.sh: $*" >&2
	exit 2
}

has() { command -v "$1" >/dev/null; }

build() {
	rm -rf dist/assets dist/site
	go run -trimpath . assets -o dist/assets
	go build -trimpath -tags bundled -ldflags='-s -w' -o dist/poolscope .
	dist/poolscope site -o dist/site
}

need_chromium() {
	if [ -n "${CHROMIUM:-}" ] || has chromium || has chromium-browser || has google-chrome; then return; fi
	has apt-get || fail "the browser tests need Chromium: install it, or set CHROMIUM to its path"
	local as_root=()
	[ "$(id -u)" = 0 ] || as_root=(sudo)
	echo "Installing Chromium for the browser tests."
	"${as_root[@]}" apt-get update -qq
	"${as_root[@]}" env DEBIAN_FRONTEND=noninteractive apt-get install -y -qq chromium fonts-noto-cjk >/dev/null
}

lint() {
	has npm || fail "the TypeScript checks need Node.js 20.19 or later, with npm"
	[ web/node_modules/.package-lock.json -nt web/package-lock.json ] || npm --prefix web ci --no-audit --no-fund
	local tools="$PWD/.tools/$golangci_version"
	[ -x "$tools/golangci-lint" ] || GOBIN="$tools" go install "github.com/golangci/golangci-lint/v2/cmd/golangci-lint@$golangci_version"
	npm --prefix web run --silent check
	"$tools/golangci-lint" run
	GOOS=js GOARCH=wasm "$tools/golangci-lint" run ./wasm/
}

has go || fail "Go 1.26 or later is needed: https://go.dev/dl/"
case "${1:-}" in
"") build ;;
serve)
	build
	exec dist/poolscope serve "${@:2}"
	;;
test)
	need_chromium
	lint
	build
	go test -timeout 30m ./...
	;;
bench)
	need_chromium
	go test -run '^$' -bench . -p 1 ./...
	;;
*) fail "usage: ./build.sh [serve | test | bench]" ;;
esac
