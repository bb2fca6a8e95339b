#!/usr/bin/env bash
# Usage: drive.sh TEST   Runs one file of browser tests. CHROMIUM names another browser of that family.
test=$(realpath "$1")
# shellcheck source=tests/lib.sh
. "$(dirname "$0")/../lib.sh"

# CI installs everything, so there a lack must not pass unnoticed.
lacking() {
    [ -z "${CI:-}" ] || fail "$*"
    skip "$*"
}

[ "${BROWSER_TESTS:-}" != no ] || skip 'browser tests are left out of this run'
[ -x "$BUILD/mastermind-serve" ] || lacking 'the server was not built'
CHROMIUM=$(command -v "${CHROMIUM:-chromium}") || lacking 'no Chromium: make browser-deps'
command -v node >/dev/null || lacking 'no Node: make browser-deps'
[ -e "$BUILD/node/installed" ] || lacking 'no Node modules: make browser-deps'

export CHROMIUM PROGRAM NODE_PATH=$BUILD/node/node_modules
node --test-reporter=spec "$test"
