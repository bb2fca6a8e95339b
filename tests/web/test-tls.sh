#!/usr/bin/env bash
# TLS from our own certificate files.
# shellcheck source=tests/web/checks.sh
. "$(dirname "$0")/checks.sh"
make_certificate club
export CURL_CA_BUNDLE=$SCRATCH/club.pem
start_server --cert club.pem --key club.key
same "https://127.0.0.1:$PORT" "$URL"

ann=$(sign_up Ann)
holds '; Secure' "$(login_form 'header Set-Cookie' Ann "$PASSWORD" -H "Origin: $URL")"
follow events /events -b "mastermind=$ann"
in_shell Ann play >/dev/null
wait_until has_pulses 2 events

handshake() { openssl s_client -connect "127.0.0.1:$PORT" "-$1" -cipher 'DEFAULT:@SECLEVEL=0' </dev/null &>/dev/null && echo "$1"; }
same 'tls1_2 tls1_3' "$(for version in tls1 tls1_1 tls1_2 tls1_3; do handshake $version; done | xargs)"

same 000 "$(URL=http://127.0.0.1:$PORT status /rules 2>/dev/null)"
send '' # a handshake that never comes holds up nobody
same 200 "$(status /rules)"
stop_server || fail "status $? after SIGTERM"
