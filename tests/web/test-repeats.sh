#!/usr/bin/env bash
# A form that comes late makes no move; and no guard gives way to a token.
# shellcheck source=tests/web/checks.sh
. "$(dirname "$0")/checks.sh"
# shellcheck disable=SC2119 # it needs no options
start_server
ann=$(sign_up Ann) || fail 'Ann cannot sign up'
sign_up Bob >/dev/null

post() { status "$1" -b "mastermind=$ann" -d "$2" "${@:3}"; }

# Usage: twice PATH FORM   Sends it twice at once, and prints both statuses in order.
twice() {
    { post "$@" && echo; } >first &
    { post "$@" && echo; } >second
    wait $!
    sort first second | xargs
}

api "$ann" 'play --secret 6666' >/dev/null
same '303 409' "$(twice /play 'command=guess&--game=1&turn=1&arg=1122')"
same 409 "$(post /play 'command=guess&--game=1&turn=1&arg=3344')"
same 1122 "$(api "$ann" board | jq -r '[.game.moves[].guess] | join(" ")')"

api "$ann" 'duel new Bob --rounds 3' >/dev/null
same '303 409' "$(twice /duel/1 'command=duel+code&arg=1&turn=1&line=1234')"
same 1 "$(api "$ann" 'duel show 1' | jq '.duel.sides[0].codes_set')"

api "$ann" reverse >/dev/null
same '303 409' "$(twice /coach 'command=answer&arg=1,0&turn=1')"
same 303 "$(post /coach 'command=answer&arg=1,0&turn=2')"
same '303 409' "$(twice /coach 'command=undo&turn=3')"
same 1 "$(web /coach -b "mastermind=$ann" | grep -o 'row played' | wc -l)"

# The other player can end the sharing of a duel from a device of their own.
must "$ann" 'duel here 1 --password-stdin' "$PASSWORD"
must "$ann" 'duel code 1' 5566
same Ann "$(ask .duel.next_here "$ann" 'duel show 1')"
must "$(log_in Bob)" 'duel here 1 --off'
same null "$(ask .duel.next_here "$ann" 'duel show 1')"

# The word in the form is trimmed, and shown with its game.
same 303 "$(post /play 'command=play&--seed=lichen+')"
holds 'word &quot;lichen&quot;' "$(web /play -b "mastermind=$ann")"

for token in "$ann" "$(printf %064d 0)"; do
    same 403 "$(status / -b "mastermind=$token" -H 'Sec-Fetch-Site: cross-site' -d "command=login&arg=Bob&line=$PASSWORD")"
    same 400 "$(status /api -X GET -H "Authorization: Bearer $token" \
        -d '{"command": "register Cy --password-stdin", "lines": ["open sesame"]}')"
    same 400 "$(status '/scores?x=%zz' -b "mastermind=$token")"
done
same usage "$(api "$ann" 'history --limit 1001' | jq -r .error)"

# At a closed club a name that exists is refused like one that does not, even during a hold.
mastermind admin set signup closed >/dev/null
for password in '' "$(printf %02000d 0)" wrong{1..6}; do
    refusal=$(api '' 'login Nemo --password-stdin' "$password")
    holds '{"ok":false' "$refusal"
    same "$refusal" "$(api '' 'login Bob --password-stdin' "$password")"
done
