#!/usr/bin/env bash
# What a server's keeper relies on: the log, /healthz and the backups.
# shellcheck source=tests/web/checks.sh
. "$(dirname "$0")/checks.sh"

backups() { find backups -type f -printf '%f\n' | sed -E 's/^mastermind-[0-9a-z]+-//' | sort | xargs; }
logged() { cut -d ' ' -f 2- server.err | grep "^$1" | sed -n "${2:-\$}p"; }

# The first backup is a plain database, and the teacher is told of it.
register Old
start_server --backups backups
wait_until grep -q 'backup made' server.err
same 1 "$(find backups -type f | wc -l)"
same Old "$(sqlite3 "file:$(echo backups/*)?immutable=1" 'SELECT name FROM players')"
ann=$(sign_up Ann)
mastermind admin teacher Ann >/dev/null
holds 'last backed up' "$(web /teacher -b "mastermind=$ann")"
holds "started version=" "$(logged started)"

# A failed login has the name only if it is an account's. No password, token or key is logged.
api '' 'login Ann --password-stdin' 'wrong guess' >/dev/null
same 'failed login address="127.0.0.1" name="Ann" command="login"' "$(logged failed)"
api '' 'login hunter2 --password-stdin' 'wrong guess' >/dev/null
same 'failed login address="127.0.0.1" command="login"' "$(logged failed)"
web '/?login=1' -d 'command=login&arg=Ann%0A2030+stopped&line=wrong+guess' >/dev/null
for _ in 1 2 3 4 5; do api '' 'login Ann --password-stdin' 'wrong guess' >/dev/null; done
holds 'refused by a limit address="127.0.0.1" error="throttled"' "$(logged refused)"
same 413 "$(status /c/0123456789abcdef01234567 -d "$(printf '%020000d' 0)")"
holds 'error="too_long"' "$(logged refused)"
for private in 'wrong guess' hunter2 "$ann" 0123456789abcdef "$(grep -oP 'key=\K\w+' server.out)"; do
    lacks "$private" "$(cat server.err)"
done
same '' "$(grep -vE '^[0-9T:-]{19}Z [a-z]' server.err)"

# Health is being able to read and to write, even where visitors may see nothing.
mastermind admin set signup closed >/dev/null
same 'ok 200' "$(web /healthz -w '%{http_code}' | xargs)"
sql "CREATE TRIGGER broken BEFORE UPDATE ON settings BEGIN SELECT raise(ABORT, 'no writes'); END"
same 503 "$(status /healthz)"
holds 'storage error' "$(logged storage)"
sql 'DROP TRIGGER broken'
same 200 "$(status /healthz)"
mkdir away && mv club.db* away
same 'unavailable 503' "$(web /healthz -w '%{http_code}' | xargs)"
stop_server
same stopped "$(logged stopped)"
mv away/* .

# Of 60 days, a week of dailies and a month of weeklies stay: the first of each. Other files are left alone.
prefix=$(echo backups/* | sed -E 's/[0-9]{4}-[0-9]{2}-[0-9]{2}T.*//')
rm backups/*
for day in {1..60}; do
    for time in 000100 120000; do touch "$prefix$(date -u -d "2030-06-20 - $day days" +%F)T${time}Z.db"; done
done
touch backups/{notes.txt,mastermind-other-2020-01-01T000000Z.db} "${prefix}2030-06-01T000100Z.db.Ab3dEf" \
    "$prefix"{2031,2032}-01-01T000000Z.db
: >server.err
CLOCK=$(printf '%+d' $(($(date -u -d '2030-06-20 23:59:52' +%s) - $(date +%s)))) start_server --backups backups
wait_until grep -q 'backup made.*2030-06-21T' server.err
same '2020-01-01 2030-05-20 2030-05-27 2030-06-03 2030-06-10 2030-06-15 2030-06-16 2030-06-17 2030-06-18 2030-06-19 2030-06-20 2030-06-21 2031-01-01 2032-01-01 notes.txt' \
    "$(backups | sed -E 's/T[0-9]+Z\.db//g')"
lacks T120000 "$(backups)"
stop_server

# A damaged club is not backed up, and nothing is deleted for it.
before=$(backups)
sql "INSERT INTO games (player_id, board, digits, secret, kind, practice, ranked, started, state)
     VALUES (1, 'no board', '123456', '1234', 'solo', 1, 0, 0, 'open')"
start_server --backups backups
wait_until grep -q 'backup failed.*damaged' server.err
same "$before" "$(backups)"
