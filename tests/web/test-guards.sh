#!/usr/bin/env bash
# Other sites' forms, GET, the policy, and what no request may reach.
# shellcheck source=tests/web/checks.sh
. "$(dirname "$0")/checks.sh"
start_server
fill_club
cookie=(-b "mastermind=$ANN")
everything() { sql .dump | sha256sum; }
before=$(everything)

for sender in 'Origin: http://other.example' 'Origin: null' "Origin: $URL.other.example" 'Origin: http://127.0.0.1:1' \
    'Referer: http://other.example/' 'Sec-Fetch-Site: cross-site' 'Sec-Fetch-Site: same-site'; do
    same "403 $sender" "$(status /play "${cookie[@]}" -H "$sender" -d command=play) $sender"
done
same 403 "$(login_form status Ann "$PASSWORD" -H 'Origin: http://other.example')"
same 403 "$(login_form status Bob "$PASSWORD" "${cookie[@]}" -H 'Origin: http://other.example')"
same "$before" "$(everything)"

for page in "${PAGES[@]}"; do
    for token in "$ANN" "$BOB" ''; do
        reply=$(web "$page" -i -b "mastermind=$token")
        holds 'HTTP/1.1 200' "$reply"
        holds "Content-Security-Policy: default-src 'none'; script-src 'self';" "$reply"
        holds "frame-ancestors 'none'" "$reply"
        holds 'X-Content-Type-Options: nosniff' "$reply"
        holds 'Cache-Control: no-store' "$reply"
        lacks unsafe- "$reply"
        # The policy would leave these dead.
        same '' "$(grep -oE '<script[^>]*>[^<]|<style|<[^>]* (style|on[a-z]+)=' <<<"$reply")"
    done
    same "$page $before" "$page $(everything)"
done
for page in '/play?command=play' '/settings?command=logout' '/api?command=play' '/game/1?coach=1'; do
    web "$page" "${cookie[@]}" -H "Authorization: Bearer $ANN" >/dev/null
done
status /api -X GET -H "Authorization: Bearer $ANN" -d '{"command": "play"}' >/dev/null
status /play -X GET "${cookie[@]}" -d command=play >/dev/null
same "$before" "$(everything)"

lines name Zed >class.csv
for line in "admin backup $SCRATCH/made" "admin export $SCRATCH/made" "admin roster $SCRATCH/class.csv" 'admin report' \
    'admin reset Bob' 'admin ban Bob' 'admin set signup closed' 'admin check' 'strategy easy knuth' \
    'serve --listen 127.0.0.1:0'; do
    same "forbidden $line" "$(ask .ok "$ANN" "$line") $line"
done
for line in "--db $SCRATCH/made players" "players --db=$SCRATCH/made" '--player Bob resign'; do
    holds '{"ok":false' "$(api "$ANN" "$line")"
done
for form in "command=admin+backup&arg=$SCRATCH/made" 'command=admin+ban&arg=Bob' 'command=strategy&words=easy+knuth' \
    "command=play&--db=$SCRATCH/made" 'command=resign&--player=Bob'; do
    [[ $(status / "${cookie[@]}" -d "$form") == 4?? ]] || fail "not refused: $form"
done
for path in /club.db /class.csv /static/class.csv /static/../class.csv /static/%2e%2e/class.csv "/static/..$SCRATCH/class.csv"; do
    same "404 $path" "$(status "$path" --path-as-is) $path"
done
[ ! -e made ] || fail 'a request made a file'
same "$before" "$(everything)"

# The same form is taken from the club's own pages.
same 303 "$(status /play "${cookie[@]}" -H "Origin: $URL" -d command=play)"
same 303 "$(status /play "${cookie[@]}" -H 'Sec-Fetch-Site: same-origin' -d command=daily)"
[ "$before" != "$(everything)" ] || fail 'a change does not show in the dump'
