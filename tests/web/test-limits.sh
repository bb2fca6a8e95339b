#!/usr/bin/env bash
# The limits in docs/hosting.md on sizes and times.
# shellcheck source=tests/web/checks.sh
. "$(dirname "$0")/checks.sh"
start_server

padded() { printf "%-$1s" '{"command": "rules"}'; }
same 200 "$(padded 16384 | status /api --data-binary @-)"
same too_long "$(padded 16385 | web /api --data-binary @- | jq -r .error)"
same 413 "$(padded 16385 | status / --data-binary @- -H 'Transfer-Encoding: chunked')"
send 'POST /api HTTP/1.1\r\nHost: club\r\nContent-Length: 1000000000\r\n\r\n'
same 413 "$(status_on "$CONNECTION")"

same 200 "$(status /rules -H "Padding: $(printf %013000d 0)")"
same 431 "$(status /rules -H "Padding: $(printf %017000d 0)")"
same 414 "$(status "/rules?$(printf %017000d 0)")"
same 200 "$(status "/rules?$(seq -s '&' 100)")"
same 400 "$(status "/rules?$(seq -s '&' 101)")"

# From here a minute passes in three seconds.
stop_server
CLOCK='+0 x20' start_server
trap '' PIPE

# Never silent, so only the limit on sending can end it.
is_cut_off() { ! { printf a >&"$CONNECTION"; } 2>/dev/null; }
send 'GET / HTTP/1.1\r\nHost: club\r\nPadding: '
wait_until is_cut_off
send 'POST / HTTP/1.1\r\nHost: club\r\nContent-Length: 16000\r\n\r\n'
wait_until is_cut_off

send 'GET /static/icon.svg HTTP/1.1\r\nHost: club\r\n\r\n'
idle=$CONNECTION

# Three stopped workers take a request each, and the fourth waits for one in vain.
wait_until has_all_workers
signal_workers STOP quick
for _ in 1 2 3; do send 'GET /rules HTTP/1.1\r\nHost: club\r\n\r\n'; done
web /static/icon.svg >/dev/null
waited=$(status /rules)
signal_workers CONT quick
same 429 "$waited"

timeout 20 cat <&"$idle" >idle.out || fail 'an idle connection stays open'
holds '200 OK' "$(cat idle.out)"
