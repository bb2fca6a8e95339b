#!/usr/bin/env bash
# TLS behind nginx, with the configuration in docs/hosting.md but for its ports and files.
# shellcheck source=tests/web/checks.sh
. "$(dirname "$0")/checks.sh"
PATH+=:/usr/sbin
if ! command -v nginx >/dev/null; then
    [ -z "${CI:-}" ] || fail 'CI must install nginx'
    skip 'nginx is not installed'
fi

make_certificate club
export CURL_CA_BUNDLE=$SCRATCH/club.pem

# nginx cannot pick a free port, so it has one that our server has just given up.
start_server
front=$PORT first=$SERVER
PORT=0
start_server --behind-proxy
kill "$first" && wait "$first"

cat >nginx.conf <<CONF
daemon off;
master_process off;
pid nginx.pid;
events {}
http {
    access_log off;
    $(printf '%s_temp_path temp;\n' client_body proxy fastcgi uwsgi scgi)
    $(sed -n '/^server {$/,/^}$/p' "$ROOT/docs/hosting.md" |
    sed "s|listen 443|listen 127.0.0.1:$front|; s|:8080;|:$PORT;|
         s|/etc/.*/fullchain.pem|club.pem|; s|/etc/.*/privkey.pem|club.key|")
}
CONF
same "listen 127.0.0.1:$front ssl;" "$(grep -o 'listen .*' nginx.conf)"
nginx -p "$SCRATCH" -c nginx.conf -e stderr &
CLEANUP="kill $!; wait $!; $CLEANUP"
wait_until test -s nginx.pid
URL=https://127.0.0.1:$front

ann=$(sign_up Ann)
holds '; Secure' "$(login_form 'header Set-Cookie' Ann "$PASSWORD" -H "Origin: $URL")"
same 403 "$(login_form status Ann "$PASSWORD" -H 'Origin: https://other.example' -H 'X-Forwarded-Host: other.example')"

follow events /events -b "mastermind=$ann"
in_shell Ann play >/dev/null
wait_until has_pulses 2 events

# The address is the client's: not the proxy's, and not one that the client claims.
same 401 "$(login_form status Ann mistaken --interface 127.0.0.2 -H 'X-Forwarded-For: 192.0.2.1')"
same 127.0.0.2 "$(sql 'SELECT source FROM login_failures')"

# A long class list gets through, to the page and to the API.
mastermind admin teacher Ann >/dev/null
{ echo name,notes && seq -f "Pupil %g,$(printf %03000d 0)" 600; } >class.csv
holds '600 accounts would be made' "$(web /teacher/class -b "mastermind=$ann" -F command='admin roster' -F arg=- -F --dry-run=yes -F upload=@class.csv)"
jq -Rs '{command: "admin roster - --dry-run", lines: [.]}' class.csv >request.json
same 600 "$(web /api -H "Authorization: Bearer $ann" --data-binary @request.json | jq '.rows | length')"
same 413 "$(status /api -H "Authorization: Bearer $(sign_up Bob)" --data-binary @request.json)"
