#!/usr/bin/env bash
# On a disk that fills up, messages are true, and the club can still be read and saved elsewhere.
if [ -z "${IN_NAMESPACE:-}" ] && [ "$(id -u)" = 0 ] && unshare -m true 2>/dev/null; then
    IN_NAMESPACE=1 exec unshare -m "$0"
fi
# shellcheck source=tests/lib.sh
. "$(dirname "$0")/../lib.sh"
jq -nc 'range(30000) | {player: "p\(. % 50)", board: "classic", digits: "123456", kind: "solo", ranked: true,
    state: "won", secret: "1234", started: (1700000000 + 60 * . | todate), moves: [{guess: "1234", ms: 900}]}' >games.jsonl
games() { sql 'SELECT count(*) FROM games'; }
refusal() { mastermind --json "$@" | jq -r .message; }
holds() { [[ $2 == *"$1"* ]] || fail "no '$1' in: $2"; }

# A limit on the size of files comes with no warning, so the import may be unable to undo itself.
register Ann && win Ann 3
holds 'File too large. No game was added.' "$(ulimit -f 500 && refusal admin import games.jsonl)"
mkdir small && mastermind admin backup small/club.db >/dev/null
head -n 14000 games.jsonl >some.jsonl
said=$(ulimit -f 2200 && refusal admin import some.jsonl)
left=$(($(games) - 1))
if ((left)); then holds "$left games of the import are still in the club" "$said"; else holds 'No game was added.' "$said"; fi
same 1 "$(json .games - 'admin export all.jsonl')"
same 1 "$(json '.rows | length' - players)"
same 1 "$(games)"

if [ -z "${IN_NAMESPACE:-}" ]; then
    [ -z "${CI:-}" ] || fail 'CI must run this test as root'
    skip 'a small disk needs root'
fi
mkdir disk
mount -t tmpfs -o size=4m none disk || fail 'cannot mount'
CLEANUP='umount disk'
fill() { cat /dev/zero >disk/filler 2>/dev/null; }
export MASTERMIND_DB=$SCRATCH/disk/club.db
mastermind admin restore small/club.db >/dev/null

holds 'There is no room on the disk' "$(refusal admin import games.jsonl)"
same 1 "$(games)"

fill
same '"Ann"' "$(json '.rows[0].player' - scores)"
same '"storage" 1' "$(json .stats.played Ann play stats | paste -sd ' ')"
same '1 1 []' "$(json '.games // .problems' - 'admin backup night.db' 'admin export night.jsonl' 'admin check' | xargs)"
holds 'Cannot write' "$(refusal admin backup disk/night.db)"
same 'club.db filler' "$(find disk -type f ! -name 'club.db-*' -printf '%P\n' | sort | xargs)"

# An older club cannot be migrated there, but can be read. Once there is room, the same shell goes on.
rm disk/*
cp "$ROOT/tests/formats/v2.db" disk/club.db && fill
mkfifo lines replies
mastermind --json <lines >replies 2>/dev/null &
exec 7>lines 8<replies
ask() { echo "$1" >&7 && head -n 1 <&8 | jq -r '.error // .ok'; }
CLEANUP="exec 7>&-; wait; $CLEANUP"
same 'true true storage' "$(ask players) $(ask 'admin backup old.db') $(ask 'admin set idle 5')"
rm disk/filler
same true "$(ask 'admin set idle 5')"
