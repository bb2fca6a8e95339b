#!/usr/bin/env bash
# Usage: foreground.sh COMMAND...   Runs it as a job of its own, so that a Ctrl-C which it handles does
# not reach make too. Ctrl-Z still stops them both.
[[ -t 0 && -t 2 ]] || exec "$@"
set -m
"$@"
status=$?
while [ $status = $((128 + $(kill -l TSTP))) ]; do
    kill -TSTP 0
    fg >/dev/null
    status=$?
done
exit $status
