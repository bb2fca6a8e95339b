# shellcheck shell=bash
# Sourced by the tests that run the real program. Each gets an empty folder as its home.

ROOT=$(cd "$(dirname "${BASH_SOURCE[0]}")/.." && pwd)
BUILD=${BUILD:-$ROOT/build}
PROGRAM=$BUILD/mastermind
SCRATCH=$(mktemp -d)
CLEANUP=:
trap 'eval "$CLEANUP"; chmod -R u+w "$SCRATCH"; rm -rf "$SCRATCH"' EXIT
cd "$SCRATCH" || exit 1

unset LANGUAGE LC_ALL LC_MESSAGES NO_COLOR XDG_DATA_HOME MASTERMIND_PASSWORD INPUTRC TMUX \
    SSH_CONNECTION SSH_CLIENT SSH_ORIGINAL_COMMAND MAKEFLAGS MAKELEVEL
export HOME=$SCRATCH MASTERMIND_DB=$SCRATCH/club.db TZ=UTC LANG=C.UTF-8
export ASAN_OPTIONS=verify_asan_link_order=0:exitcode=99 UBSAN_OPTIONS=exitcode=99
export GCOV_ERROR_FILE=/dev/null # some tests run where the counts cannot be written

fail() {
    echo "FAILED at ${BASH_SOURCE[-1]##*/}:${BASH_LINENO[-2]}: $*" >&2
    exit 1
}

# faketime names a semaphore after its process id, and will not start if a killed program left one of
# that name. Each try has another id.
for _ in {1..10}; do
    FAKETIME_LIBRARY=$(faketime -f +0 printenv LD_PRELOAD 2>/dev/null) && break
done
[ -n "$FAKETIME_LIBRARY" ] || fail 'faketime does not run'

skip() {
    echo "$*"
    exit 77
}

# Usage: same EXPECTED ACTUAL
same() { [ "$1" = "$2" ] || fail "expected '$1', got '$2'"; }

# Usage: at TIME   Stops the program's clock at that time in UTC, until `at` is called again.
at() { NOW=$(date -u -d "$1" +%s); }

mastermind() {
    if [ -z "${NOW:-}" ]; then
        "$PROGRAM" "$@"
    else
        LD_PRELOAD=$FAKETIME_LIBRARY FAKETIME_FMT=%s FAKETIME=$NOW DONT_FAKE_MONOTONIC=1 "$PROGRAM" "$@"
    fi
}

lines() { printf '%s\n' "$@"; }

# Usage: as PLAYER LINE...   Pipes the lines to a shell. The PLAYER - is nobody.
as() {
    local player=(--player "$1")
    [ "$1" != - ] || player=()
    lines "${@:2}" | mastermind "${player[@]}" "${OPTIONS[@]}"
}
OPTIONS=()

# Usage: json FILTER PLAYER LINE...   The same with --json; a refusal shows as its code.
# Numbers go through a sum, without which some versions of jq print 2.0 as it came and others as 2.
json() {
    local OPTIONS=(--json) replies
    replies=$(as "${@:2}") || [ $? = 1 ] || echo "the program crashed"
    jq -c "if .ok then $1 else .error end | (.. | numbers) |= . + 0" <<<"$replies"
}

sql() { sqlite3 -cmd '.timeout 5000' "$MASTERMIND_DB" "$@"; }

workbook() { python3 "$ROOT/tests/workbook.py" "$@"; }

register() {
    local name
    for name; do mastermind register "$name" >/dev/null; done
}

# Usage: secret_of PLAYER   The secret of their last game, read behind the program's back.
secret_of() { sql "SELECT secret FROM players p JOIN games g ON g.id = last_game_id WHERE name = '$1'"; }

# Usage: misses SECRET COUNT   That many different wrong codes, for a board with digits 1 to 6.
misses() {
    local code left=$2
    for code in {1..6}{1..6}111111; do
        code=${code:0:${#1}}
        [ "$code" = "$1" ] || ((left-- <= 0)) || echo "$code"
    done
}

# Usage: solve PLAYER GUESSES   Wins their open game in that many guesses.
solve() {
    local secret
    secret=$(secret_of "$1")
    { misses "$secret" $(($2 - 1)) && echo "$secret"; } | mastermind --player "$1" >/dev/null
}

# Usage: win PLAYER GUESSES [COMMAND]   Starts a game, by default with `play`, and wins it.
# A solo game's secret is fixed where it can be, so that its skill is the same each time.
win() {
    as "$1" "${3:-play}" >/dev/null || return
    sql "UPDATE games SET secret = substr('654321', 1, length(secret))
         WHERE id = (SELECT last_game_id FROM players WHERE name = '$1') AND kind = 'solo' AND NOT secret_given
           AND digits LIKE '%123456%' AND length(secret) <= 6 AND id NOT IN (SELECT game_id FROM moves)"
    solve "$1" "$2"
}

# Usage: give_up PLAYER [COMMAND]
give_up() { as "$1" "${2:-play}" resign >/dev/null; }
