#!/usr/bin/env bash
# Walks the command table: no command, in any format, gives away a secret or a sealed move.
# shellcheck source=tests/lib.sh
. "$(dirname "$0")/../lib.sh"
at '2026-03-04 12:00:00'
# shellcheck source=tests/secrets.sh
. "$ROOT/tests/secrets.sh"
sql '.backup clean.db'

calls >all
[ "$(cut -d ' ' -f 1 all | sort -u | wc -l)" -gt 30 ] || fail 'the table was not walked'
for viewer in '' Eve; do
    changes=$CHANGES_FOR_ANYONE${viewer:+|$CHANGES_FOR_PLAYERS}
    for format in --color=never --json --csv; do
        sql '.restore clean.db'
        grep -vE "$changes" all | mastermind ${viewer:+--player "$viewer"} "$format" >seen 2>&1
        same '' "$(leaks seen)"
        grep -q -e sealed -e 'Nobody' seen || fail 'nothing was run'
    done
done

# A teacher may look at the sealed games, but learns no secret that is still to be found.
sql '.restore clean.db'
as - 'register Tess' passwd '' 'open sesame' 'admin teacher Tess' >/dev/null
grep -vE "$CHANGES_FOR_ANYONE|$CHANGES_FOR_PLAYERS" all |
    MASTERMIND_PASSWORD='open sesame' mastermind --hosted --player Tess --json >seen 2>&1
same "$(lines "$SEALED_GUESS" "$round_one" | sort)" "$(leaks seen | grep -E '^[0-9]{8}$' | sort -u)"
sql '.restore clean.db'

# The check can fail: Ann sees her own moves.
as Ann 'replay 1' >seen
same "$SEALED_GUESS $round_one" "$(leaks seen | grep -E '^[0-9]{8}$' | xargs)"
leaks seen | grep -q '[xy]' || fail 'it is blind to a clue'
same '' "$(lines 'Clue 6: 0 0 0 0 0 0 0 0  3 exact, 0 misplaced' >seen && leaks seen)"
