#!/usr/bin/env bash
# What the program does when the machine is short of something: a lock, or memory.
# shellcheck source=tests/lib.sh
. "$(dirname "$0")/../lib.sh"
as - 'register Ann --password-stdin' 'open sesame' 'register Bob' >/dev/null

# A writer has one patience for both locks. Here the second is freed 2 seconds after that has run out.
flock club.db-lock sh -c 'touch queued; sleep 4' &
sql 'BEGIN IMMEDIATE' '.shell touch begun; sleep 7.5' &
until [ -e queued ] && [ -e begun ]; do sleep 0.02; done
same '"storage"' "$(json .ok Bob play)"
wait

# With no memory for a hash, the right password is not called wrong, and is not counted as wrong.
! grep -q __asan_init "$PROGRAM" || exit 0
for _ in {1..6}; do
    same throttled "$(ulimit -d 40000 && lines 'login Ann --password-stdin' 'open sesame' | mastermind --hosted --json | jq -r .error)"
done
same Ann "$(MASTERMIND_PASSWORD='open sesame' mastermind --hosted --player Ann whoami)"
