#!/usr/bin/env bash
# The API gives what --json gives, and its sessions behave as shells do.
# shellcheck source=tests/web/checks.sh
. "$(dirname "$0")/checks.sh"
start_server
fill_club

# Usage: posted TOKEN BODY   The status.
posted() { status /api ${1:+-H "Authorization: Bearer $1"} --data-binary "$2"; }
status_for() { posted "$1" "$(jq -cn --arg line "$2" '{command: $line}')"; }

commands=(whoami 'replay 1' 'review 1' scores 'stats Bob' history 'challenge results 1' 'duel show 1' rules
    'clue 1234 1122' 'replay 99' 'play 9x9' plya)
same "$(OPTIONS=(--hosted) && in_shell Ann "${commands[@]/%/ --json}")" "$(for line in "${commands[@]}"; do api "$ANN" "$line"; done | sed "s,$URL,,")"
same application/json "$(header Content-Type /api -d '{"command": "rules"}')"

same 200 "$(status_for "$ANN" whoami)"
same 400 "$(status_for "$ANN" plya)"
same 401 "$(status_for '' play)"
same 403 "$(status_for "$BOB" 'challenge close 1')"
same 404 "$(status_for "$ANN" 'replay 99')"
same 409 "$(status_for "$ANN" 'challenge play 1')"
same 401 "$(posted '' '{"command": "login Ann --password-stdin", "lines": ["not this one"]}')"
same Bearer "$(header WWW-Authenticate /api -d '{"command": "play"}')"
same 400 "$(status /api)"
same 405 "$(status /api -X PUT)"
for body in '' rules '[]' '{}' '{"command": 1}' '{"command": ""}' '{"command": "rules", "lines": [1]}' \
    '{"command": "rules", "lines": "a"}' '{"command": "rules", "command": "rules"}' '{"command": "rules --csv"}' \
    '{"command": "rules\u0000"}' $'{"command": "\xff"}'; do
    same "400 $body" "$(posted '' "$body") $body"
done
same bad_password "$(ask .player '' 'register Cy --password-stdin' short)"

# Pages take a token too, but the API takes no cookie.
same 200 "$(status /settings -H "Authorization: Bearer $ANN")"
holds 'value="logout"' "$(web /settings -H "Authorization: Bearer $ANN")"
same 401 "$(status /api -b "mastermind=$ANN" -d '{"command": "play"}')"

# Two sessions of one player each keep their own game.
other=$(log_in Ann)
first=$(ask .game.id "$ANN" 'play --secret 1234')
second=$(ask .game.id "$other" daily)
same "$first" "$(ask .game.id "$ANN" 'guess 1122')"
same "$second" "$(ask .game.id "$other" board)"

# One game goes from the API to a shell, to a page, and back.
in_shell Ann "resume $first" 1133 >/dev/null
same 303 "$(status /play -b "mastermind=$ANN" -d "command=guess&game=$first&arg=1144")"
same '1122 1133 1144 1234 won' "$(ask '[.game.moves[].guess, .game.state] | join(" ")' "$ANN" 'guess 1234')"

# And one begun in a shell ends on the web.
in_shell Ann 'play --secret 4321' 1122 >/dev/null
must "$ANN" "resume $(sql 'SELECT max(id) FROM games')"
same '2 won' "$(ask '"\(.game.moves | length) \(.game.state)"' "$ANN" 'guess 4321')"
