#!/usr/bin/env bash
# Others play on during an import, and one that is killed or refused half way leaves nothing.
# shellcheck source=tests/lib.sh
. "$(dirname "$0")/../lib.sh"
register Ann Bot && win Ann 3
GAMES=40000
jq -nc --argjson games $GAMES 'range($games) | {player: "p\(. % 500)", board: "classic", digits: "123456", kind: "solo",
    ranked: true, state: "won", secret: "1234", started: (1700000000 + 60 * . | todate), moves: [{guess: "1234", ms: 900}]}
    | if .player == "p0" then .player = "Ann" | .group = "5A" else . end' >games.jsonl
state() { sql "SELECT count(*), (SELECT count(*) FROM players), (SELECT count(group_name) FROM players) FROM games"; }

"$PROGRAM" admin import games.jsonl >/dev/null &
importer=$!
until [ "$(sql 'SELECT count(*) FROM imported_spans')" != 0 ]; do
    kill -0 "$importer" || fail 'the import was never seen under way'
done
# Stopped, the import stays unfinished for as long as is needed. The writers' lock is held until it
# has stopped, since a signal arrives later than it is sent, and it could take the lock meanwhile.
{
    flock 9 && kill -STOP "$importer"
    until grep -qs '^State:.T' "/proc/$importer/status"; do
        kill -0 "$importer" || fail 'the import ended before it was stopped'
    done
} 9<club.db-lock
win Ann 2
[ "$(state)" != '2|2|0' ] || fail 'an import that was alive has been undone'
kill -KILL "$importer"
wait "$importer" || true
same 2 "$(json .stats.played Ann stats)"
same '2|2|0' "$(state)"
same '[]' "$(json .problems - 'admin check')"

{ cat games.jsonl && tail -n 1 games.jsonl | jq -c '.player = "Bot" | .bot = true'; } >refused.jsonl
same '"bad_file"' "$(json .ok - 'admin import refused.jsonl')"
same '2|2|0' "$(state)"

# Summaries that a dead process has left due are worked out by the next.
sql "DELETE FROM leaderboard_rows; INSERT INTO summaries_due SELECT id FROM players"
same '"Ann"' "$(json '.rows[0].player' - scores)"
same '[]' "$(json .problems - 'admin check')"
