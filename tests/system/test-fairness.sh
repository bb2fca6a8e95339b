#!/usr/bin/env bash
# Walks the command table: no command, in any format, gives away a secret or a sealed move.
# Codes on 8x10 are long enough that one cannot turn up by chance.
# shellcheck source=tests/lib.sh
. "$(dirname "$0")/../lib.sh"
at '2026-03-04 12:00:00'
register Ann Bob Cy Eve
SEALED_GUESS=90817263

as Ann 'challenge new Cup 8x10+positional --rounds 2' 'challenge play 1' "$SEALED_GUESS" resign >/dev/null # game 1
round_one=$(secret_of Ann)
as Ann 'challenge play 1' "$SEALED_GUESS" >/dev/null # game 2
round_two=$(secret_of Ann)
as Bob 'play 8x10' >/dev/null # game 3
ranked=$(secret_of Bob)
as Cy 'duel new Eve 8x10' 'duel code 1' 55443322 >/dev/null
as Eve 'duel code 1' 66778899 'duel play 1' 'challenge play 1' 'play 8x10 --practice' >/dev/null # games 4, 5, 6
practice=$(secret_of Eve)
as Cy 'duel play 1' >/dev/null # game 7
sql '.backup clean.db'

# Each command, with every argument and option that could name something.
calls() {
    mastermind --json help | jq -r '.commands[] | select(.name | IN("quit", "resign", "strategy") | not) |
        .name as $name | ([.options[].name] | map(select(IN("--all", "--game", "--move", "--bots")))) as $options |
        ("", "1", "2", "3", "4", "5", "6", "7", "1 2", "Ann", "Bob", "Cy", "8x10") as $argument |
        "\($name) \($argument)", ($options[] | "\($name) \($argument) \(.)\(if IN("--game", "--move") then " 1" else "" end)")'
}

# Usage: leaks FILE
leaks() {
    tr -d ' ,' <"$1" | grep -oE "$round_one|$round_two|$ranked|$practice|55443322|66778899|$SEALED_GUESS" || true
    # The sealed moves are the only moves made, so any move with a clue is one of them.
    grep -E '"ms":[0-9]+' "$1" | grep -oE '"(clue|exact|misplaced)":[^n]' || true
    grep -oE '[xy0]( [xy0]){7}|🟩|🟨|⬛' "$1" || true
}

calls >all
[ "$(cut -d ' ' -f 1 all | sort -u | wc -l)" -gt 30 ] || fail 'the table was not walked'
for viewer in '' Eve; do
    # A command that changes what the viewer may see is tried as nobody only.
    changes='^(login|register|admin (export|backup|delete|ban|rename|reset|roster))'
    [ -z "$viewer" ] || changes+='|^(logout|play|retry|daily|reverse|suggest|hint|left|passwd|duel code|challenge (new|play|close))'
    for format in --color=never --json --csv; do
        sql '.restore clean.db'
        grep -vE "$changes" all | mastermind ${viewer:+--player "$viewer"} "$format" >seen 2>&1
        same '' "$(leaks seen)"
        grep -q -e sealed -e 'Nobody' seen || fail 'nothing was run'
    done
done

# The check can fail: Ann sees her own moves.
as Ann 'replay 1' >seen
same "$SEALED_GUESS $round_one" "$(leaks seen | grep -E '^[0-9]{8}$' | xargs)"
