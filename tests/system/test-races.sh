#!/usr/bin/env bash
# Processes that race for one thing: one has it, and the others are refused or share it.
# shellcheck source=tests/lib.sh
. "$(dirname "$0")/../lib.sh"
at '2026-03-04 12:00:00'
register Ann Bob

# Usage: race FILTER PLAYER LINE...   Counts the different replies of six shells.
race() {
    for i in {1..6}; do json "$@" >"reply$i" & done
    wait
    sort reply? | uniq -c | xargs
}

same '6 1' "$(race .game.id Ann daily)"
same '5 no_game 1 resigned' "$(race .game.state Ann 'resign --game 1')"
same 1 "$(sql 'SELECT count(*) FROM challenges')"

as Ann 'challenge new Cup 8x10' 'duel new Bob' 'duel code 1' 1234 >/dev/null
same '6 2' "$(race .game.id Bob 'challenge play 2')"
same '5 repeated_guess 1 9' "$(race .game.tries_left Bob 'guess 01234567 --game 2')"
same '5 already_played 1 playing' "$(race .duel.state Bob 'duel code 1' 4321)"

as Ann 'duel play 1' 4321 >/dev/null
as Bob 'duel play 1' 1111 >/dev/null
same '1 finished 5 no_game' "$(race .duel.state Bob 'guess 1234 --game 4')"

# Many notice a forfeit at once, and the ratings move once.
as Ann 'duel new Bob' >/dev/null
as Bob 'duel code 2' 1234 >/dev/null
at '2026-03-12 12:00:00'
same '6 Bob' "$(race .duel.winner - 'duel show 2')"
same '[2,2]' "$(json '[.rows[].duels]' - 'duel ratings')"

# Wrong passwords that come all at once get no more tries than those that come one by one.
as - 'register Cy --password-stdin' 'open sesame' >/dev/null
for i in {1..12}; do lines 'login Cy --password-stdin' mistaken | mastermind --hosted --json >"try$i" & done
wait
same '5 bad_login 7 throttled' "$(jq -r .error try* | sort | uniq -c | xargs)"
