#!/usr/bin/env bash
# Starting, stopping, and workers that die.
# shellcheck source=tests/web/checks.sh
. "$(dirname "$0")/checks.sh"
start_server
holds "$URL" "$(head -n 1 server.out)"
holds '--listen 0.0.0.0:8080' "$(cat server.out)"

# Usage: refuses STATUS MESSAGE OPTION...
refuses() {
    timeout 20 "$PROGRAM" serve --listen 127.0.0.1:0 "${@:3}" >out 2>err
    same "$1 $2" "$? $2"
    holds "$2" "$(cat err)"
    same '' "$(cat out)"
}
make_certificate one
make_certificate two
echo words >notes.txt
for place in 8080 :8080 127.0.0.1 127.0.0.1:65536 127.0.0.1:http; do refuses 2 'is not HOST:PORT' --listen $place; done
refuses 1 'Address already in use' --listen "127.0.0.1:$PORT"
refuses 2 'Give --cert and --key together' --cert one.pem
refuses 2 'Give --cert and --key together' --key one.key
refuses 1 'Cannot open none.pem: No such file' --cert none.pem --key one.key
refuses 1 'notes.txt is not a PEM file' --cert one.pem --key notes.txt
refuses 1 'are not a certificate and its key' --cert one.pem --key two.key
refuses 1 'are not a certificate and its key' --cert one.key --key one.pem
refuses 1 'is not a mastermind database' --db notes.txt
refuses 1 'Cannot keep backups in notes.txt: Not a directory' --backups notes.txt
refuses 1 '' --hosted
mkdir alone && cp "$PROGRAM" alone
PROGRAM=alone/mastermind refuses 1 'Install libmicrohttpd-dev'

ann=$(sign_up Ann)
must "$ann" 'play --secret 1234'
must "$ann" 'guess 1111'
follow events /events -b "mastermind=$ann"

are_gone() {
    local process
    for process; do ! grep -qs '^State:.[^Z]' "/proc/$process/status" || return; done
}

wait_until has_all_workers
mapfile -t killed < <(workers)
kill -KILL "${killed[@]}"
wait_until are_gone "${killed[@]}"
wait_until has_all_workers
same 2 "$(ask '.game.moves | length' "$ann" 'guess 2222')"
must "$ann" hint
log_in Ann >/dev/null || fail 'no login after the workers were replaced'
wait_until has_pulses 2 events

# A request that dies with its worker is answered, and is not done again.
signal_workers STOP quick
body='{"command": "guess 3333"}'
send "POST /api HTTP/1.1\r\nHost: club\r\nAuthorization: Bearer $ann\r\nContent-Length: ${#body}\r\n\r\n$body"
web /static/app.js >/dev/null # which needs no worker, and is answered after the guess was handed to one
signal_workers KILL quick
same 503 "$(status_on "$CONNECTION")"
wait_until has_all_workers

# Killed, the server leaves no worker behind and loses no move.
mapfile -t orphans < <(workers)
{ kill -KILL "$SERVER" && wait "$SERVER"; } 2>/dev/null
SERVER=
wait_until are_gone "${orphans[@]}"
start_server
same 2 "$(ask '.game.moves | length' "$ann" board)"

# SIGTERM ends it well, even with a stream open and a request half sent.
follow events /events -b "mastermind=$ann"
send 'GET / HT'
wait_until has_all_workers
mapfile -t orphans < <(workers)
stop_server || fail "status $? after SIGTERM"
are_gone "${orphans[@]}" || fail 'a worker outlived the server'
same 'started stopped worker crashed' "$(cut -d ' ' -f 2- server.err | sed 's/ [a-z]*=.*//' | sort -u | xargs)"
holds 'signal=9' "$(cat server.err)"

# The first teacher's link is at the club's own address, if one is set.
stop_server
mastermind admin set address https://club.example.org >/dev/null
start_server --json
holds 'https://club.example.org/teacher?key=' "$(jq -r .teacher_url server.out)"
