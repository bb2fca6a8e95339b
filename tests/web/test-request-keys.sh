#!/usr/bin/env bash
# A request that comes again with its key gets the same answer, and changes nothing more.
# shellcheck source=tests/web/checks.sh
. "$(dirname "$0")/checks.sh"
# shellcheck disable=SC2119 # it needs no options
start_server
fill_club
mastermind admin teacher Ann >/dev/null

# Every form of every page has a key.
for page in "${PAGES[@]}" "${TEACHER_PAGES[@]}"; do
    for token in "$ANN" "$BOB" ''; do
        html=$(web "$page" -b "mastermind=$token")
        holds '</html>' "$html"
        same "$(grep -oi '<form[^>]*post' <<<"$html" | wc -l)" "$(grep -o 'name="request"' <<<"$html" | wc -l)"
    done
done

club_state() { sql .dump | grep -v request_keys | md5sum; }
api_accepts() { [ "$(ask .ok "$@")" = true ]; }
TESTED=()

# Usage: form TOKEN PATH FIELDS   Posts it twice, and compares the answers and the club.
form() {
    local fields="$3&request=key${#TESTED[@]}" first state
    post() { web "$2" -b "mastermind=$1" -d "$fields" -i | grep -vi '^date:\|^set-cookie: mastermind=;' | sed -E 's/(name="request" value=|data-pulse=|data-now=)"[^"]*"//g'; }
    first=$(post "$@")
    [[ $first == HTTP/1.1\ [23]* ]] || fail "refused: $3: $(grep -o 'class="refusal".\{200\}' <<<"$first")"
    state=$(club_state)
    same "$first" "$(post "$@")"
    same "$state" "$(club_state)"
    TESTED+=("$(sed -E 's/^command=([a-z+]*).*/\1/; s/\+/ /g' <<<"$3")")
}

form '' / 'command=register&arg=Cy&line=open+sesame'
form '' / 'command=login&arg=Cy&line=open+sesame'
CY=$(log_in Cy)
form "$CY" /settings 'command=config&arg=theme&arg=light'
form "$CY" /settings 'command=passwd&line=open+sesame&line=second+secret'
form "$CY" /tutorial 'command=tutorial&arg=155&turn=1'
form "$CY" /tutorial 'command=tutorial+stop'
form "$CY" /drill 'command=drill'
form "$CY" /drill 'command=drill+answer&arg=1&turn=1'
form "$CY" /drill 'command=drill+stop'
form "$CY" /play 'command=play&--secret=6543'
form "$CY" /play 'command=guess&arg=1122&turn=1'
form "$CY" /play 'command=note&arg=56'
for command in hint left explain; do form "$CY" /play "command=$command"; done
form "$CY" /play 'command=resign&confirmed=yes'
form "$CY" /game/4 'command=retry&arg=4&arg=2'
form "$CY" /coach 'command=suggest&words=1122%3D1,1'
form "$CY" /coach 'command=clue&arg=1234&arg=1122'
form "$CY" /coach 'command=reverse'
form "$CY" /coach 'command=answer&arg=1,0&turn=1'
form "$CY" /coach 'command=undo&turn=2'
form "$CY" /puzzles 'command=puzzle'
form "$CY" /puzzles 'command=puzzle+hint'
form "$CY" /puzzles 'command=puzzle+answer&arg=1234'
form "$CY" / 'command=daily'
form "$CY" / 'command=resume&arg=5'
form "$CY" /challenges 'command=challenge+new&arg=Mine'
form "$CY" /challenge/4 'command=challenge+close&arg=4'
form "$CY" /challenge/1 'command=challenge+play&arg=1'
form "$CY" /duels 'command=duel+new&arg=Bob'
form "$BOB" /duel/2 'command=duel+decline&arg=2'
form "$CY" / 'command=news'
form "$CY" /duel/2 'command=duel+rematch&arg=2'
form "$CY" /duel/3 'command=duel+here&arg=3&line=open+sesame'
form "$CY" /duels 'command=duel+computer&--rounds=2'
form "$CY" /duel/4 'command=duel+code&arg=4&line=3415'
form "$CY" /duel/4 'command=duel+play&arg=4'
form "$CY" /code 'command=challenge+code&line=6543'
form "$ANN" /challenge/1 'command=challenge+again&arg=1'
form '' / 'command=guest&arg=Pau'
form '' / 'command=guess&arg=1122&turn=1&start=play+classic+--secret+6543'
form "$CY" /race 'command=race+new&--rounds=1'
form "$BOB" /race "command=race+join&arg=$(sql 'SELECT code FROM races ORDER BY id DESC LIMIT 1')"
for fields in 'rival&arg=1' 'remove&arg=Bob' lock start pause; do form "$CY" /race "command=race+$fields"; done
wait_until api_accepts "$CY" 'race play'
for command in end again leave; do form "$CY" /race "command=race+$command"; done
for command in block unblock; do form "$CY" /settings "command=$command&arg=Bob"; done
form "$CY" /settings 'command=logout'
form "$(sign_up Flo)" /settings 'command=account+delete&line=open+sesame&confirmed=yes'
form "$ANN" /teacher/class "command=admin+roster&arg=-&--group=5B&upload=$(printf 'Di Lee\nEd Ray\n' | base64 | tr -d =)"
form "$ANN" /teacher/class 'command=admin+reset&--group=5B&confirmed=yes'
for fields in 'rename&arg=Cy&arg=Cyd' 'login&arg=Cyd&arg=cy' 'group&arg=Cyd&arg=5A' 'ban&arg=Cyd' 'unban&arg=Cyd' \
    'delete&arg=Cyd&confirmed=yes' 'set&arg=title&arg=Ours' 'moderator&arg=Bob' 'challenge+untitle&arg=1' 'invite&--group=5B' 'invite+withdraw&arg=1' \
    'challenge+edit&arg=1&--title=Ours' 'challenge+extend&arg=1&--closes=30d' 'challenge+delete&arg=1&confirmed=yes'; do
    form "$ANN" /teacher "command=admin+$fields"
done
same "$(form_commands | sort)" "$(lines "${TESTED[@]}" | sort -u)"

# Usage: keyed KEY TOKEN COMMAND [LINE]
keyed() {
    jq -cn '{command: $ARGS.positional[0], lines: $ARGS.positional[1:]}' --args -- "${@:3}" |
        web /api ${2:+-H "Authorization: Bearer $2"} -H "Idempotency-Key: $1" --data-binary @-
}
challenges() { sql 'SELECT count(*) FROM challenges'; }

# Many at once make one challenge, also after the server has been killed.
before=$(challenges)
senders=()
for sender in {1..6}; do
    keyed one "$BOB" 'challenge new Twice' >"answer$sender" &
    senders+=($!)
done
wait "${senders[@]}"
holds '"title":"Twice"' "$(cat answer1)"
same 1 "$(sort -u answer? | wc -l)"
kill -KILL "$SERVER" && wait "$SERVER" 2>/dev/null
# shellcheck disable=SC2119
start_server
same "$(cat answer1)" "$(keyed one "$BOB" 'challenge new Twice')"
same $((before + 1)) "$(challenges)"

# A key is for one request and one sender. A refusal does not use it up.
same key_reused "$(keyed one "$BOB" 'challenge new Other' | jq -r .error)"
same Ann "$(keyed one "$ANN" 'challenge new Twice' | jq -r .challenge.maker)"
same bad_login "$(keyed two '' 'login Bob --password-stdin' wrong | jq -r .error)"
token=$(keyed two '' 'login Bob --password-stdin' "$PASSWORD" | jq -er .token) || fail 'no token'
same "$token" "$(keyed two '' 'login Bob --password-stdin' "$PASSWORD" | jq -r .token)"
same key_reused "$(keyed two '' 'login Bob --password-stdin' wrong | jq -r .error)"
same too_long "$(keyed "$(printf %0256d 0)" "$BOB" play | jq -r .error)"

# What is stored gives nothing away.
password=$(keyed three "$ANN" 'admin reset "Di Lee"' | jq -er '.rows[0].password') || fail 'no password'
stored=$(sql 'SELECT answer FROM request_keys' | while read -r answer; do base64 -d <<<"$answer"; done | tr -d '\0')
for secret in "$token" "$password" "$PASSWORD" '"player"'; do lacks "$secret" "$stored$(sql 'SELECT * FROM request_keys')"; done

# After a day the key is forgotten.
stop_server
# shellcheck disable=SC2119
CLOCK=+25h start_server
same $((before + 3)) "$(keyed one "$BOB" 'challenge new Twice' >/dev/null && challenges)"
keyed four "$BOB" 'challenge new Last' >/dev/null
same 2 "$(sql 'SELECT count(*) FROM request_keys')"
