#!/usr/bin/env bash
# How long a browser keeps a login, and whose cookie is whose.
# shellcheck source=tests/web/checks.sh
. "$(dirname "$0")/checks.sh"
start_server
ann=$(sign_up Ann)
{ sign_up Bob && mastermind admin group Bob 5A; } >/dev/null || fail 'Bob cannot join a group'
lines name,password "Pau Roig,$PASSWORD" | mastermind admin roster - >/dev/null
who() { web /settings "$@" | grep -oP 'class="me" href="[^"]*">\K[^<]*'; }

lacks Max-Age "$(login_form 'header Set-Cookie' Ann "$PASSWORD")"
lacks Max-Age "$(login_form 'header Set-Cookie' proig "$PASSWORD" -d remember=yes)"
lacks Max-Age "$(login_form 'header Set-Cookie' Bob "$PASSWORD" -d remember=yes)"
remembered=$(login_form 'header Set-Cookie' Ann "$PASSWORD" -d remember=yes)
holds 'Max-Age=2592000' "$remembered"
cookie=${remembered%%;*}
same '' "$(header Set-Cookie /rules -b "$cookie")"

# Other programs' cookies may have any form.
for other in 'a="b' 'a=b,c' 'a=b c' 'a=\b' 'bare' '=' 'mastermind=stale' 'mastermind-0="'; do
    same Ann "$(who -H "Cookie: $other; $cookie; $other")"
done
same Ann "$(who -H "Cookie: $cookie" -H 'Cookie: a=b')"

# A cookie of 1.1 goes on under the club's own name. A pupil's then ends with the browser.
sql 'UPDATE sessions SET remembered = 1'
same "${cookie%%=*}=$ann; Path=/; Max-Age=2592000 mastermind=; Path=/; Max-Age=0" \
    "$(header Set-Cookie /rules -b "mastermind=$ann" | cut -d ';' -f 1-3 | xargs)"
pupil=$(log_in proig) && sql 'UPDATE sessions SET remembered = 1'
same "${cookie%%=*}=$pupil; Path=/; HttpOnly" "$(header Set-Cookie /rules -b "mastermind=$pupil" | head -n 1 | cut -d ';' -f 1-3)"

# Looking at a page renews a login, and its cookie.
stop_server && CLOCK=+20d start_server
same "$remembered" "$(header Set-Cookie /rules -b "$cookie")"
stop_server && CLOCK=+40d start_server
same Ann "$(who -b "$cookie")"
stop_server && start_server

# Two clubs on one host keep their own logins, even if one is a copy of the other.
mastermind admin backup copy.db >/dev/null
first=$URL first_server=$SERVER
CLEANUP="kill $first_server; $CLEANUP"
PORT=0 && MASTERMIND_DB=$SCRATCH/copy.db start_server
URL=$first login_form web Ann "$PASSWORD" -b jar -c jar
login_form web proig "$PASSWORD" -b jar -c jar
same 'Ann, Pau Roig' "$(URL=$first who -b jar -c jar), $(who -b jar -c jar)"
web /settings -b jar -c jar -d command=logout
same 'Ann, ' "$(URL=$first who -b jar -c jar), $(who -b jar -c jar)"
