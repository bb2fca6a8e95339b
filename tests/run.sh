#!/usr/bin/env bash
# Usage: run.sh BUILD [WORD]   Runs every test, or those with WORD in their path, several at once.
# Those with $EXCEPT in their path are left out.
# A test passes with status 0 and is skipped with 77. Its output is shown only if it does not pass.
set -euo pipefail
cd "$(dirname "$0")/.."
BUILD=$(realpath "$1")
RESULTS=$(mktemp -d)
trap 'rm -rf "$RESULTS"' EXIT
export BUILD RESULTS

run_one() {
    local test=$1 log=$RESULTS/${1//\//_} status=0 command
    case $test in
    *.c) command=("$BUILD/${test%.c}") ;;
    *.sh) command=("$test") ;;
    *.js) command=(tests/browser/drive.sh "$test") ;;
    *) command=(tests/transcript.sh "$test") ;;
    esac
    timeout -k 5 300 "${command[@]}" >"$log" 2>&1 </dev/null || status=$?
    case $status in
    0) echo "ok    $test ($SECONDS s)" ;;
    77) echo "skip  $test: $(tail -n 1 "$log")" ;;
    *) printf 'FAIL  %s\n%s\n' "$test" "$(sed 's/^/    /' "$log")" ;;
    esac
}
export -f run_one

{
    find tests/unit -mindepth 2 -name '*.c'
    find tests -mindepth 2 \( -path 'tests/transcripts/*.txt' -o -name 'test-*.sh' -o -name 'test-*.js' \)
    grep -l '^```console' README.md docs/*.md 2>/dev/null || true
} | grep -e "${2:-}" | grep -v -e "${EXCEPT:-^$}" | sort | xargs -r -P "$(nproc)" -n 1 bash -c 'run_one "$@"' _ | tee "$RESULTS/all"

count() { grep -c "^$1 " "$RESULTS/all" || true; }
echo "$(count ok) passed, $(count FAIL) failed, $(count skip) skipped"
[ "$(count FAIL)" = 0 ] && [ "$(count ok)" != 0 ]
