#!/usr/bin/env bash
# What a proxy says of the client counts only with --behind-proxy.
# shellcheck source=tests/web/checks.sh
. "$(dirname "$0")/checks.sh"
start_server
{ sign_up Ann && sign_up Bob; } >/dev/null

# Five wrong passwords put a hold on the address, which shows what the server takes that to be.
# Usage: from ADDRESSES NAME PASSWORD
from() { login_form status "$2" "$3" -H "X-Forwarded-For: $1"; }
secure() { login_form 'header Set-Cookie' Bob "$PASSWORD" -H 'X-Forwarded-Proto: https'; }
by_another_name() { login_form status Bob "$PASSWORD" -H 'X-Forwarded-Host: club.example' -H 'Origin: https://club.example'; }

for try in {1..5}; do same 401 "$(from "192.0.2.$try" Ann mistaken)"; done
same 429 "$(from 192.0.2.9 Ann "$PASSWORD")"
cookie=$(secure)
holds HttpOnly "$cookie"
lacks Secure "$cookie"
same 403 "$(by_another_name)"

# Only the last item is the proxy's own word.
stop_server
start_server --behind-proxy
for try in {1..5}; do same 401 "$(from "198.51.100.$try, 192.0.2.1" Ann mistaken)"; done
same 429 "$(from 192.0.2.1 Ann "$PASSWORD")"
same 303 "$(from '192.0.2.1, 192.0.2.2' Ann "$PASSWORD")"
# A port, another spelling or a neighbouring IPv6 address is the same client.
for address in 192.0.2.1:4711 ::ffff:192.0.2.1 '[::FFFF:c000:201]:80'; do same 429 "$(from "$address" Ann "$PASSWORD")"; done
for try in {1..5}; do same 401 "$(from "[2001:db8::$try]:100$try" Ann mistaken)"; done
same 429 "$(from 2001:0db8:0:0:ffff::9 Ann "$PASSWORD")"
same 303 "$(from 2001:db8:0:1::1 Ann "$PASSWORD")"
wait=$(login_form 'header Retry-After' Ann "$PASSWORD" -H 'X-Forwarded-For: 2001:db8::1')
((wait > 30 && wait <= 60)) || fail "Retry-After is $wait"
holds '; Secure' "$(secure)"
same 303 "$(by_another_name)"
