#!/usr/bin/env bash
# The club's file changes under a running server. What is acknowledged is in the file that is there then.
# shellcheck source=tests/web/checks.sh
. "$(dirname "$0")/checks.sh"
start_server
ann=$(sign_up Ann)
mastermind admin backup night.db >/dev/null
challenges() { sqlite3 -cmd '.timeout 5000' "$1" 'SELECT title FROM challenges' | sort | xargs; }
is_sound() { same '[]' "$(MASTERMIND_DB=$1 json .problems - 'admin check')"; }

# Writes go on during a restore. Each is in the file that was kept, or in the restored one.
for writer in a b; do
    for i in {1..24}; do ask .challenge.title "$ann" "challenge new $writer$i"; done >"$writer.said" &
    writers+=($!)
done
wait_until grep -qs a3 a.said
kept=$(mastermind --json admin restore night.db | jq -er .kept) || fail 'the restore failed'
wait "${writers[@]}"
same "$(sort ./*.said | xargs)" "$({ challenges "$kept" && challenges club.db; } | xargs -n 1 | sort | xargs)"
same 48 "$(grep -hc . <(grep -h '^[ab][0-9]' ./*.said))"
is_sound "$kept" && is_sound club.db

# Moved by hand, with the log left behind: the old file keeps all that it had, and the new one gets none of it.
mastermind admin restore night.db >/dev/null
must "$ann" 'challenge new before'
mv club.db moved.db && cp night.db club.db
same '"storage"' "$(json .ok - players)"
must "$ann" 'challenge new after'
same 'before after' "$(challenges moved.db) $(challenges club.db)"
is_sound moved.db && is_sound club.db

# As the manual of 1.1 had it.
rm club.db-wal club.db-shm && cp night.db club.db
must "$ann" 'challenge new copied'
same copied "$(challenges club.db)"
is_sound club.db

# Deleted: nothing is acknowledged, and no empty club is made.
rm club.db*
same 'storage storage' "$(ask .ok "$ann" play) $(ask .ok '' 'register Bob --password-stdin' "$PASSWORD")"
same 503 "$(status /)"
[ ! -e club.db ] || fail 'an empty club was made'
mastermind admin restore night.db >/dev/null
must "$ann" 'challenge new last'
stop_server
same last "$(challenges club.db)"
is_sound club.db
