# shellcheck shell=bash
# Sourced by the fairness tests: a club with a secret of every kind, none of which Eve may see.
# Codes on 8x10 are long enough that one cannot turn up by chance.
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

# Each command, with every argument and option that could name something.
calls() {
    mastermind --json help | jq -r '.commands[] | select(.name | IN("quit", "resign", "strategy", "serve") | not) |
        .name as $name | ([.options[].name] | map(select(IN("--all", "--game", "--move", "--bots")))) as $options |
        ("", "1", "2", "3", "4", "5", "6", "7", "1 2", "Ann", "Bob", "Cy", "8x10") as $argument |
        "\($name) \($argument)", ($options[] | "\($name) \($argument) \(.)\(if IN("--game", "--move") then " 1" else "" end)")'
}

# Commands that change what the viewer may see. The second kind are tried as nobody only.
# shellcheck disable=SC2034 # these are for the tests
{
    CHANGES_FOR_ANYONE='^(login|register|admin (export|backup|delete|ban|rename|reset|roster|teacher|challenge))'
    CHANGES_FOR_PLAYERS='^(logout|play|retry|daily|reverse|suggest|hint|left|passwd|duel code|challenge (new|play|close))'
}

# Usage: leaks FILE
leaks() {
    tr -d ' ,' <"$1" | grep -oE "$round_one|$round_two|$ranked|$practice|55443322|66778899|$SEALED_GUESS" || true
    # The sealed moves are the only moves made, so any move with a clue is one of them.
    grep -E '"ms":[0-9]+' "$1" | grep -oE '"(clue|exact|misplaced)":[^n]' || true
    # Eight zeros are no clue to those moves, but may be a guess in a puzzle.
    grep -oE '[xy0]( [xy0]){7}|🟩|🟨|⬛' "$1" | grep -v '^[0 ]*$' || true
}
