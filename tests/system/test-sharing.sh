#!/usr/bin/env bash
# Several processes and one file.
# shellcheck source=tests/lib.sh
. "$(dirname "$0")/../lib.sh"

for round in 1 2 3; do
    MASTERMIND_DB=$SCRATCH/new$round/club.db
    for i in {1..20}; do as - "register p$i" 'play --secret 1234' 1122 1234 >"out$i" 2>&1 & done
    wait
    same 20 "$(cat out* | grep -c '^Solved in 2')"
    same 'ok 20 40' "$(sql 'PRAGMA integrity_check' 'SELECT count(*) FROM games' 'SELECT count(*) FROM moves' | xargs)"
done

# Of many who start a ranked game for one player, one succeeds.
for i in {1..8}; do json .ok p1 play >"race$i" & done
wait
same '7 game_open 1 true' "$(sort race* | uniq -c | xargs)"

# A clue that was shown survives kill -9, and play elsewhere does not switch the current game.
coproc SHELL_ONE { exec "$PROGRAM" --json --player p2; }
pid=$SHELL_ONE_PID
send() { echo "$1" >&"${SHELL_ONE[1]}" && read -r answer <&"${SHELL_ONE[0]}"; }
send 'play 6x8'
mine=$(jq .game.id <<<"$answer")
as p2 'play --secret 1234' 1111 >/dev/null
send 112233
same "$mine" "$(jq .game.id <<<"$answer")"
kill -9 "$pid"
wait
same "[$mine,\"112233\"]" "$(json '[.game.id, .game.moves[0].guess]' p2 board)"

# Two starts in one second have independent secrets.
at '2026-03-04 12:00:00'
for i in 1 2 3; do json .game.secret p3 'play 8x10' resign | tail -n 1; done >secrets
same 3 "$(sort -u secrets | wc -l)"

# A backup of many steps ends, and is whole, while another process writes without a pause.
sql "INSERT INTO line_histories VALUES (1, printf('%.*c', 30000000, 'x'))"
yes 'play --practice' | "$PROGRAM" --player p4 >/dev/null &
writer=$!
CLEANUP="kill $writer 2>/dev/null; ${CLEANUP:-}"
timeout 60 "$PROGRAM" admin backup copy.db >/dev/null || fail 'the backup did not end'
kill "$writer"
same '[]' "$(MASTERMIND_DB=copy.db json .problems - 'admin check')"

# A script that is cut short by a signal does not report success.
status=0
wait "$writer" || status=$?
same 1 $status
