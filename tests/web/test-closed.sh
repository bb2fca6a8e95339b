#!/usr/bin/env bash
# With sign-up closed, a visitor sees only the login form and the rules.
# shellcheck source=tests/web/checks.sh
. "$(dirname "$0")/checks.sh"
start_server
fill_club Zelda Zoltan Zephyr
holds Zelda "$(web /players)"
holds 'value="register"' "$(web '/?login=1')"
follow visitor.events '/events?topics=game:3'
follow player.events '/events?topics=game:3' -b "mastermind=$ANN"
mastermind admin set signup closed >/dev/null

has_no_names() {
    local name
    for name in Zelda Zoltan Zephyr; do lacks $name "$1"; done
}

for page in "${PAGES[@]}" /player/Nobody /game/99; do
    reply=$(web "$page")
    has_no_names "$reply"
    [ "$page" != /join/abc123 ] || continue # which is there to sign up at
    lacks 'value="register"' "$reply"
    [ "$page" = /rules ] || holds 'value="login"' "$reply"
    same "200 $page" "$(status "$page") $page" # nor does the status tell who exists
done
lacks 'value="login"' "$(web /rules)"
holds Zelda "$(web /players -b "mastermind=$BOB")"

for topic in club:0 game:3 player:1 duel:1 challenge:1; do same 401 "$(status "/events?topics=$topic")"; done
wait_until grep -q '^data: ended' visitor.events
has_no_names "$(cat visitor.events)"
must "$BOB" 'guess 2222'
wait_until has_pulses 2 player.events
lacks ended "$(cat player.events)"

# Every command, with each kind of argument. Only what needs no club answers.
answered=
while read -r command; do
    for argument in '' 1 Zeld; do
        reply=$(web /api -d "{\"command\": \"$command $argument\"}")
        has_no_names "$reply"
        [[ $reply != '{"ok":true'* ]] || answered+="$command"$'\n'
    done
done < <(mastermind --json help | jq -r '.commands[].usage' | sed -E 's/ [[A-Z].*//')
same 'help quit rules tutorial tutorial stop' "$(sort -u <<<"$answered" | xargs)"
for form in 'command=duel+new&arg=Zeld' 'command=challenge+play&arg=1' 'command=resume&arg=3' 'command=news&game=3'; do
    has_no_names "$(web /rules -i -d "$form")"
done

same closed "$(ask .player '' 'register Cy --password-stdin' "$PASSWORD")"
same 409 "$(status / -d 'command=register&arg=Cy&line=long+enough')"
same "$(api '' 'login Zelda --password-stdin' mistaken | sed s/Zelda/Nobody/)" "$(api '' 'login Nobody --password-stdin' mistaken)"
same 303 "$(login_form status Zelda "$PASSWORD")"
