#!/usr/bin/env bash
# Usage: transcript.sh [--update] FILE
# Runs the lines of FILE that start with "$ " and compares what they print with the lines between.
# A status other than 0 shows as [1]. Lines that start with "## " are comments. Of a Markdown file
# only the console blocks count. --update writes down what is printed: read the diff afterwards.
set -uo pipefail
update=false
[ "$1" != --update ] || { update=true && shift; }
file=$(realpath "$1")
# shellcheck source=tests/lib.sh
. "$(dirname "$0")/lib.sh"
at '2026-03-04 18:20:05'

run_command() {
    local status=0
    eval "$1" </dev/null >"$SCRATCH/.output" 2>&1 || status=$?
    sed -e "s|$SCRATCH/||g" -e 's/ *$//' "$SCRATCH/.output" | awk 1 # which ends the last line
    [ $status = 0 ] || echo "[$status]"
}

replay_transcript() {
    local line live=true commented=true
    [[ $file != *.md ]] || live=false
    while IFS= read -r line; do
        case $live,$line in
        'true,$ '*) echo "$line" && run_command "${line#\$ }" && commented=false ;;
        'true,## '*) $commented || echo && echo "$line" && commented=true ;;
        'true,```') echo "$line" && live=false ;;
        'false,```console') echo "$line" && live=true ;;
        false,*) printf '%s\n' "$line" ;;
        esac
    done <"$file"
}

replay_transcript >"$SCRATCH/.actual"
if $update; then cp "$SCRATCH/.actual" "$file"; else diff -u "$file" "$SCRATCH/.actual"; fi
