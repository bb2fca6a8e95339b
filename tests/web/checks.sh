# shellcheck shell=bash
# Sourced by the tests that look closely at the server's replies and processes.
# shellcheck source=tests/web/lib.sh
. "$(dirname "${BASH_SOURCE[0]}")/lib.sh"

# Usage: holds TEXT WHOLE, lacks TEXT WHOLE
holds() { [[ $2 == *"$1"* ]] || fail "no '$1' in: ${2:0:2000}"; }
lacks() {
    [ -n "$2" ] || fail "nothing came in which to look for '$1'"
    [[ $2 != *"$1"* ]] || fail "'$1' after: $(tail -c 200 <<<"${2%%"$1"*}")"
}

# Usage: header NAME PATH [CURL OPTION...]
header() { web "${@:2}" -o /dev/null -D - | tr -d '\r' | sed -n "s/^$1: //Ip"; }

# Usage: ask FILTER TOKEN COMMAND [LINE...]   A refusal shows as its code.
ask() { api "${@:2}" | jq -r "if .ok then $1 else .error end"; }

# Usage: log_in NAME [PASSWORD]   Prints a new token.
log_in() { api '' "login $1 --password-stdin" "${2:-$PASSWORD}" | jq -er .token; }

# Usage: login_form CHECK NAME PASSWORD [CURL OPTION...]   Posts it with CHECK, such as `status`.
login_form() { $1 / -d command=login --data-urlencode "arg=$2" --data-urlencode "line=$3" "${@:4}"; }

# Usage: in_shell PLAYER LINE...   For a player who has signed up on the web.
in_shell() { MASTERMIND_PASSWORD=$PASSWORD as "$@"; }

# Usage: follow FILE PATH [CURL OPTION...]   Keeps an event stream coming into FILE until the server ends it.
follow() {
    : >"$1"
    web "${@:2}" --no-buffer >"$1" 2>/dev/null &
    wait_until grep -q '^data: ' "$1"
}

# Usage: has_pulses COUNT FILE   That many different ones, since a heartbeat repeats the last.
has_pulses() { (($(grep '^data: ' "$2" | sort -u | wc -l) >= $1)); }

# Usage: workers [LANE]   Their process ids. The kernel keeps four letters of a lane's name.
workers() {
    local worker lane=${1:-} children
    read -ra children <"/proc/$SERVER/task/$SERVER/children"
    for worker in "${children[@]}"; do
        ! grep -qs "^mastermind-${lane:0:4}" "/proc/$worker/comm" || echo "$worker"
    done
}

has_all_workers() { [ "$(for lane in quick password solver pulse; do workers $lane; done | wc -l)" = 8 ]; }

# Usage: signal_workers SIGNAL [LANE]
signal_workers() {
    local pid
    for pid in $(workers "${2:-}"); do kill "-$1" "$pid"; done
}

# Usage: send TEXT   Opens a connection, sends the text with its escapes, and sets CONNECTION.
send() {
    exec {CONNECTION}<>"/dev/tcp/127.0.0.1/$PORT" || fail 'cannot connect'
    printf '%b' "$1" >&"$CONNECTION"
}

# Usage: status_on CONNECTION
status_on() {
    local code
    read -r -u "$1" _ code _
    echo "$code"
}

# Usage: make_certificate NAME   NAME.pem and NAME.key, for 127.0.0.1.
make_certificate() {
    openssl req -x509 -newkey ec -pkeyopt ec_paramgen_curve:P-256 -nodes -days 2 -subj /CN=club \
        -addext subjectAltName=IP:127.0.0.1 -out "$1.pem" -keyout "$1.key" 2>/dev/null || fail 'openssl'
}

# Usage: fill_club [NAME NAME TITLE]   Two players, a challenge, a duel, and games both open and ended.
# Sets ANN, BOB, and PAGES and TEACHER_PAGES to a path for every route.
# shellcheck disable=SC2034,SC2120 # the variables are for the tests, and the words may be left out
fill_club() {
    local ann=${1:-Ann} bob=${2:-Bob} title=${3:-Cup} routes route
    { ANN=$(sign_up "\"$ann\"") && BOB=$(sign_up "\"$bob\""); } || fail 'cannot sign up'
    must "$ANN" play
    must "$ANN" "guess $(sql 'SELECT secret FROM games WHERE id = 1')"
    must "$ANN" "challenge new \"$title\""
    must "$ANN" 'challenge play 1'
    must "$ANN" resign
    must "$ANN" "duel new \"$bob\""
    must "$ANN" 'duel code 1' 1234
    must "$BOB" 'duel code 1' 5566
    must "$BOB" 'duel play 1'
    must "$BOB" 'guess 1111'
    must "$ANN" 'race new'
    sql "INSERT INTO invitations (key, group_name, closes, uses, uses_left) VALUES ('abc123', '5A', 9e15, 40, 40)"
    ann=$(jq -rn --arg name "$ann" '$name | @uri')
    bob=$(jq -rn --arg name "$bob" '$name | @uri')
    PAGES=(/ "/c/$(sql 'SELECT key FROM challenges WHERE id = 1')" /code /race /{race,r}/"$(sql 'SELECT code FROM races')" /play '/play?new=1' /game/{1,2,3} "/watch/$bob" /scores /scores/classic /players "/player/$ann"
        /daily /challenges /challenge/1 /duels /duel/1 /coach /drill /puzzles /tutorial /worksheet /settings /rules
        /projector/1 /join/abc123)
    TEACHER_PAGES=(/teacher{,/class,/invite,/marks,/settings} "/teacher/pupil/$ann")
    routes=$(route_paths | grep -v '\.xlsx$\|\.json$') || exit
    for route in $routes; do
        holds " $route" " ${PAGES[*]} ${TEACHER_PAGES[*]}"
    done
}

# Usage: must TOKEN COMMAND [LINE...]
must() { holds '{"ok":true' "$(api "$@")"; }
