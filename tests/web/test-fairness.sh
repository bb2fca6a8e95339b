#!/usr/bin/env bash
# Walks the tables of routes, forms and commands: nothing that the server sends gives away a secret
# or a sealed move.
# shellcheck source=tests/web/lib.sh
. "$(dirname "$0")/lib.sh"
# shellcheck source=tests/secrets.sh
. "$ROOT/tests/secrets.sh"
for name in Ann Eve; do as "$name" passwd '' "$PASSWORD" >/dev/null; done
# shellcheck disable=SC2119 # it needs no options
start_server
token_of() { api '' "login $1 --password-stdin" "$PASSWORD" | jq -er .token; }
ann=$(token_of Ann) || fail 'Ann cannot log in'
eve=$(token_of Eve) || fail 'Eve cannot log in'

# Usage: send TOKEN   Makes a request of each line, PATH or PATH BODY, and prints all the answers.
# It fails the test unless each has had one, since a page that never came would give nothing away.
send() {
    cat >requests
    jq -Rr --arg url "$URL" --arg token "$1" '(index(" ") // length) as $gap |
        "next", "url = \($url + .[:$gap] | @json)", "noproxy = *", "include", "location", "write-out = \"\\n\"",
        (.[$gap + 1:] | select(. != "") | "data = \(@json)"),
        ($token | select(. != "") | "header = \"Authorization: Bearer \(.)\"")' requests | tail -n +2 | curl -sS -K - >answers ||
        fail 'a request failed'
    same "$(wc -l <requests)" "$(grep -ac '^HTTP/1.1 [24]' answers)"
    tr -d '\0' <answers | iconv -c -f UTF-8 -t UTF-8 || true # a spreadsheet is no text
}

# As `leaks`, in the markup and in the text that it shows or speaks.
page_leaks() {
    sed 's/<[^>]*>//g' "$1" | cat - "$1" >text
    leaks text
    grep -oE 'Move [0-9]+: ([0-9][a-z ]*,? ?){8}' "$1" || true
}


pages() {
    local path
    route_paths | while read -r path; do
        if [[ $path = ?*/ ]]; then lines "$path"{1..7} "$path"{Ann,Bob,Cy,8x10}; else echo "$path"; fi
    done | while read -r path; do lines "$path"{,'?coach=1&proof=1','?game='{1,2,3,4,7}}; done
}

forms() {
    local command
    form_commands | grep -E '^(resume|hint|explain|left|news|duel play|challenge close)' | while read -r command; do
        lines "/play command=${command// /+}&"{arg,game,--game}={1..7}
    done
    lines '/play command=guess&arg=12121212&turn=1&--game='{1,2,3,7}
}

requests() {
    calls | grep -vE "$CHANGES_FOR_ANYONE${1:+|$CHANGES_FOR_PLAYERS}" | jq -Rr '"/api \({command: .} | tojson)"'
}

[ "$(pages | sed 's/[/?][^/]*$//' | sort -u | wc -l)" -gt 6 ] || fail 'the routes were not walked'
for token in '' "$eve"; do
    send "$token" < <(pages && forms && requests "$token") >seen
    same '' "$(page_leaks seen)"
    for sign in 'peg sealed' '"sealed":true'; do grep -q "$sign" seen || fail "no answer had $sign"; done
    ! grep -q '^HTTP/1.1 5' seen || fail 'the server failed'
done

# A teacher may look at the sealed games, but learns no secret that is still to be found.
tess=$(sign_up Tess) && as - 'admin teacher Tess' >/dev/null
send "$tess" < <(pages) >seen
same "$(lines "$SEALED_GUESS" "$round_one" | sort)" "$(page_leaks seen | grep -E '^[0-9]{8}$' | sort -u)"

# To send a sealed move again is refused like any other guess, so it cannot be found by trying.
same 403 "$(status /play -H "Authorization: Bearer $eve" -d "command=guess&arg=$SEALED_GUESS&turn=1&--game=2")"

# A stream says only that something has changed.
web '/events?topics=game:2,challenge:1,duel:1,player:1' -N -H "Authorization: Bearer $eve" >events 2>/dev/null &
wait_until grep -q '^data:' events
api "$ann" 'guess 11223344 --game 2' >/dev/null
has_two() { [ "$(grep -c '^data:' events)" -ge 2 ]; }
wait_until has_two
same '' "$(grep -vE '^(data: [0-9a-f,]+|retry: [0-9]+|:.*|)$' events)"
same '' "$(leaks events)"

# The check can fail: Ann sees her own moves.
send "$ann" <<</game/1 >seen
page_leaks seen >found
for sign in "$round_one" "$SEALED_GUESS" '^Move 1'; do grep -q "$sign" found || fail "it is blind to $sign"; done
