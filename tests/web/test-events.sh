#!/usr/bin/env bash
# A page's stream tells of what happens in a shell or in another session.
# shellcheck source=tests/web/checks.sh
. "$(dirname "$0")/checks.sh"
start_server
fill_club

# Usage: tells PAGE TOKEN COMMAND...   The page is up to date with its stream, until the command has run.
tells() {
    local page events=stream-$((++streams))
    page=$(web "$1" -b "mastermind=$2")
    follow $events "$(sed -nE 's/.* data-events="([^"]*)".*/\1/p' <<<"$page")" -b "mastermind=$2"
    holds " data-pulse=\"$(sed -n '/^data: /{s///p;q}' $events)\"" "$page"
    "${@:3}" >/dev/null || fail "${*:3}"
    wait_until has_pulses 2 $events
    same '' "$(grep -vE '^(retry: [0-9]+|data: [0-9a-f,]+|)$' $events)"
}

tells /watch/Bob '' in_shell Bob 'duel play 1' 2222
tells /game/3 "$ANN" must "$BOB" 'guess 3333'
tells /duel/1 "$ANN" in_shell Bob 'duel play 1' 1234
tells /challenge/1 "$ANN" in_shell Bob 'challenge play 1' resign
tells /scores '' in_shell Bob play resign
tells / "$ANN" in_shell Bob 'challenge new Another'

for topics in '' nothing:1 game game:x session:1; do same "404 $topics" "$(status "/events?topics=$topics") $topics"; done

follow banned /events -b "mastermind=$BOB"
mastermind admin ban Bob >/dev/null
wait_until grep -q '^data: ended' banned
