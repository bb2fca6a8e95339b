#!/usr/bin/env bash
# How tokens are kept, and all that ends them.
# shellcheck source=tests/web/checks.sh
. "$(dirname "$0")/checks.sh"
start_server

lives() { same "$1" "$(ask .player "$2" whoami)"; }
has_ended() {
    same login_required "$(ask .player "$1" whoami)"
    holds 'value="login"' "$(web /settings -b "mastermind=$1")"
}

ann=$(sign_up Ann)
[[ $ann =~ ^[0-9a-f]{64}$ ]] || fail "not a token: $ann"
same "$(printf %s "$ann" | sha256sum | cut -d ' ' -f 1)" "$(sql 'SELECT token_hash FROM sessions')"
! grep -qa -e "$ann" -e "$PASSWORD" club.db* server.* || fail 'a token or a password was written down'
lives Ann "$ann"
has_ended "$(sql 'SELECT token_hash FROM sessions')"

# A logout ends one session, and a new password all the others.
second=$(log_in Ann) third=$(log_in Ann)
must "$second" logout
has_ended "$second"
lives Ann "$third"
must "$ann" passwd "$PASSWORD" 'another one'
lives Ann "$ann"
has_ended "$third"
mastermind admin reset Ann >/dev/null
has_ended "$ann"

bob=$(sign_up Bob)
lives Bob "$bob"
mastermind admin ban Bob >/dev/null
mastermind admin unban Bob >/dev/null
has_ended "$bob"

# A new player of the same name does not inherit a token.
cy=$(sign_up Cy)
lives Cy "$cy"
mastermind admin delete Cy >/dev/null
lives Cy "$(sign_up Cy)"
has_ended "$cy"

cookie=$(login_form 'header Set-Cookie' Bob "$PASSWORD")
holds '; HttpOnly' "$cookie"
holds '; SameSite=Lax' "$cookie"
lacks Secure "$cookie"
cookie=${cookie%%;*}
lives Bob "${cookie#*=}"
holds 'Max-Age=0' "$(header Set-Cookie /settings -b "$cookie" -d command=logout)"
has_ended "${cookie#*=}"

# Tokens outlast the server. One that is used lives on, and one that is not ends after 30 days.
by_api=$(log_in Bob) by_form=$(log_in Bob) idle=$(log_in Bob)
stop_server
CLOCK=+29d start_server
lives Bob "$by_api"
same 303 "$(status /play -b "mastermind=$by_form" -d command=play)"
stop_server
CLOCK=+31d start_server
lives Bob "$by_api"
lives Bob "$by_form"
has_ended "$idle"

# The 101st session of a player ends the one that was longest unused.
sql "DELETE FROM sessions WHERE token_hash = '$(printf %s "$by_form" | sha256sum | cut -d ' ' -f 1)'"
sql "INSERT INTO sessions SELECT NULL, value, player_id, state, expires + 1, 0
     FROM (SELECT * FROM sessions ORDER BY expires DESC LIMIT 1), generate_series(1, 99)"
lives Bob "$(log_in Bob)"
has_ended "$by_api"
same 100 "$(sql 'SELECT count(*) FROM sessions')"
