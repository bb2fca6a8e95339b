#!/usr/bin/env bash
# Files that cannot be written. Root would not notice the permissions, so someone else runs these.
# shellcheck source=tests/lib.sh
. "$(dirname "$0")/../lib.sh"
as_anyone=()
[ "$(id -u)" != 0 ] || as_anyone=(setpriv --reuid 65534 --regid 65534 --clear-groups)

register Ann
mkdir frozen && cp "$PROGRAM" frozen && sql '.backup frozen/club.db' && cp "$ROOT/tests/formats/v1.db" frozen/old.db
cp frozen/club.db frozen/rolled-back.db && sqlite3 frozen/rolled-back.db 'PRAGMA journal_mode = DELETE' >/dev/null
touch frozen/empty.db frozen/writable.db
chmod -R a+rX,a-w frozen && chmod a+w frozen/writable.db && chmod a+x .
before=$(cat frozen/*.db | cksum)

# Usage: ask FILE LINE...   A reply's code, its number of problems, or true.
ask() {
    lines "${@:2}" | "${as_anyone[@]}" frozen/mastermind --db "frozen/$1" --json >replies
    jq -r '.error // (.problems | values | length) // .ok' replies | xargs
}

# A club of any format can be read there.
for file in club.db old.db rolled-back.db; do
    same 'true 0 storage' "$(ask $file 'stats Ann' 'admin check' 'admin set idle 5')"
    grep -q 'is read-only' replies || fail "the cause was not named for $file"
done
for file in empty.db writable.db; do
    same storage "$(ask $file scores)"
    grep -q 'is read-only' replies || fail "the cause was not named for $file"
done
same "$before" "$(cat frozen/*.db | cksum)"
