#!/usr/bin/env bash
# The limits in docs/hosting.md on how many at once: the last that fits is served, and the next is not.
# shellcheck source=tests/web/checks.sh
. "$(dirname "$0")/checks.sh"
ulimit -n 4200 2>/dev/null || skip 'this needs 4,200 open files'
CLEANUP="signal_workers CONT; $CLEANUP"
CLOCK='+0 x0.1' start_server # so that no limit on time frees a place
ann=$(sign_up Ann) bob=$(sign_up Bob)
wait_until has_all_workers

# Usage: hold COUNT [PATH [HEADER]]   Opens that many connections, each with a request if there is a PATH.
held=()
hold() {
    local left=$1
    while ((left--)); do
        send "${2:+GET $2 HTTP/1.1\r\nHost: club\r\n${3:+$3\r\n}\r\n}"
        held+=("$CONNECTION")
    done
}
all_are_served() { same 200 "$(for each in "${held[@]}"; do status_on "$each"; done | sort -u)"; }
let_go() {
    local each
    for each in "${held[@]}"; do exec {each}>&-; done
    held=()
}
# A built-in file needs no worker, and comes only after what was sent before it has been read.
catch_up() { web /static/icon.svg >/dev/null; }
# Usage: opens PATH [CURL OPTION...]   Even a stream, which never ends.
opens() { [ "$(status "$@" --max-time 1 2>/dev/null)" = 200 ]; }

signal_workers STOP quick
hold 16 /rules "Cookie: mastermind=$ann"
catch_up
same 429 "$(status /rules -b "mastermind=$ann")"
same 1 "$(header Retry-After /rules -b "mastermind=$ann")"
hold 984 /rules
catch_up
same throttled "$(ask .ok "$bob" whoami)"
signal_workers CONT quick
all_are_served
let_go

hold 8 /events "Cookie: mastermind=$ann"
all_are_served
same 429 "$(status /events -b "mastermind=$ann")"
let_go
wait_until opens /events -b "mastermind=$ann"

hold 1000 '/events?topics=club:0'
all_are_served
same 429 "$(status '/events?topics=club:0')"
wait_until opens /events -b "mastermind=$bob"
let_go

# Usage: one_is_refused LANE COUNT BODY   While the lane is stopped, one is with a worker and the rest wait.
one_is_refused() {
    local sender
    signal_workers STOP "$1"
    : >statuses
    web "/api?[1-$2]" --no-progress-meter --parallel --parallel-immediate --parallel-max 300 -d "$3" -o /dev/null \
        -w '%{stderr}%{http_code}\n' 2>statuses &
    sender=$!
    wait_until grep -q 429 statuses
    must "$bob" whoami
    signal_workers CONT "$1"
    wait $sender
    same "1 of $2" "$(grep -c 429 statuses) of $(grep -c '^[24]' statuses)"
}
one_is_refused password 10 "{\"command\": \"login Ann --password-stdin\", \"lines\": [\"$PASSWORD\"]}"
one_is_refused password 252 '{"command": "register Cy --password-stdin", "lines": ["short"]}'

# Usage: takes COUNT   That many connections are served, and one more is not.
takes() {
    hold "$1" /static/icon.svg
    all_are_served
    ! opens /rules || fail "more than $1 connections"
}
stop_server
CLOCK='+0 x0.1' start_server
takes 2000
wait_until opens /rules --interface 127.0.0.2
let_go
stop_server
CLOCK='+0 x0.1' start_server --behind-proxy
takes 4000
let_go
wait_until opens /rules
