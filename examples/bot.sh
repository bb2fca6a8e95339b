#!/usr/bin/env bash
# A bot that plays ranked games through --json. It always guesses a code that may be the secret.
#
#   bot.sh NAME GAMES mastermind              on this machine
#   bot.sh NAME GAMES ssh -- play@host        in a hosted club
#
# Its password is $MASTERMIND_PASSWORD. It registers itself if it is new. Needs jq.
set -euo pipefail
name=$1 games=$2
coproc CLUB { "${@:3}" --json; }

# Sends a command, and any line that follows it. The one line of reply goes to $reply.
send() {
    printf '%s\n' "$@" >&"${CLUB[1]}"
    read -r reply <&"${CLUB[0]}"
    [[ $(jq .ok <<<"$reply") = true ]]
}

give_up() {
    jq -r .message <<<"$reply" >&2
    exit 1
}

# Any code that would have given every clue so far.
next_guess() {
    jq -r '
        def exact($a; $b): [range($a | length) | select($a[.] == $b[.])] | length;
        def shared($a; $b): [$a | unique[] as $d | [$a, $b] | map(indices($d) | length) | min] | add;
        .game | (.moves | map(.guess |= split(""))) as $moves
        | [.digits | split("") | combinations(4) | . as $code
           | select(all($moves[]; exact($code; .guess) == .exact
                                  and shared($code; .guess) == .exact + .misplaced))]
        | .[length / 2 | floor] | join("")' <<<"$reply"
}

password=${MASTERMIND_PASSWORD:-}
send "register $name --bot --password-stdin" "$password" ||
    send "login $name --password-stdin" "$password" || give_up

for ((game = 0; game < games; game++)); do
    send 'play classic' || send "resume $(jq .game_id <<<"$reply")" || give_up
    while [[ $(jq -r .game.state <<<"$reply") = open ]]; do
        send "guess $(next_guess)" || give_up
    done
    jq -r '.game | "Game \(.id): \(.state) in \(.moves | length), \(.points) points"' <<<"$reply"
done
send quit
