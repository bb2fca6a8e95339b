# shellcheck shell=bash
# Sourced by the tests that run the server. It listens on loopback, at a port of its own.
# shellcheck source=tests/lib.sh
. "$(dirname "${BASH_SOURCE[0]}")/../lib.sh"
[ -x "$BUILD/mastermind-serve" ] || skip 'the server was not built'

PASSWORD='open sesame'
SERVER=
# A page that asks a reply for a field that it lacks makes the server complain.
CLEANUP='stop_server; ! grep -s "no field" server.err || exit 1'

# Usage: wait_until COMMAND...   Fails the test if that has not succeeded within 20 seconds.
wait_until() {
    local end=$((SECONDS + 20))
    until "$@"; do
        ((SECONDS < end)) || fail "waited in vain for: $*"
        sleep 0.05
    done
}

# Usage: start_server [OPTION...]   Sets SERVER and URL. A second start takes the same port.
# CLOCK, if set, shifts the server's clock or changes its speed, in the words of faketime -f.
# shellcheck disable=SC2120 # the options may be left out
start_server() {
    : >server.out
    env ${CLOCK:+"LD_PRELOAD=$FAKETIME_LIBRARY" "FAKETIME=$CLOCK"} \
        "$PROGRAM" serve --listen "127.0.0.1:${PORT:-0}" "$@" >server.out 2>>server.err &
    SERVER=$!
    wait_until grep -q '://' server.out
    URL=$(grep -m 1 -oE 'https?://[0-9.]+:[0-9]+' server.out | head -n 1)
    PORT=${URL##*:}
}

# Its status is the server's.
stop_server() {
    local server=$SERVER
    SERVER=
    [ -z "$server" ] || { kill "$server" && wait "$server"; }
}

# Usage: web PATH [CURL OPTION...]
web() { curl -sS --noproxy '*' --max-time 60 "${@:2}" "$URL$1"; }

# Usage: status PATH [CURL OPTION...]
status() { web "$@" -o /dev/null -w '%{http_code}'; }

# Usage: api TOKEN COMMAND [LINE...]   An empty TOKEN is nobody's.
api() {
    jq -cn '{command: $ARGS.positional[0], lines: $ARGS.positional[1:]}' --args -- "${@:2}" |
        web /api ${1:+-H "Authorization: Bearer $1"} --data-binary @-
}

# Usage: sign_up NAME   Prints the new player's token.
sign_up() { api '' "register $1 --password-stdin" "$PASSWORD" | jq -er .token; }

# The commands that some form is for, from the switch that says what follows each.
form_commands() {
    sed -n '/^static Then what_follows/,/\/\* Pages run/p' "$ROOT/src/web/posts.c" | grep -oP 'case COMMAND_\K\w+' |
        tr 'A-Z_' 'a-z ' | grep . || fail 'no form was found'
}

# The paths of the table of routes.
route_paths() { grep -oP '\{"\K/[^"]*(?=", page_)' "$ROOT/src/web/routes.c" || fail 'no route was found'; }
