#!/usr/bin/env bash
# What people type stays text, and the pages speak their language.
# shellcheck source=tests/web/checks.sh
. "$(dirname "$0")/checks.sh"
start_server --lang es
marked="<zz>'zz='&zz;"
fill_club "O'zz" 'Núria Puig' "$marked"
must "$ANN" 'config lang en'
mastermind admin set title "$marked\"zz" >/dev/null
sql "UPDATE players SET group_name = '<zz>', group_key = '<zz>'"

is_text() {
    local piece
    for piece in '<zz' "'zz" '"zz' '&zz'; do lacks "$piece" "$1"; done
    holds '&lt;zz&gt;' "$1"
}

for page in "${PAGES[@]}"; do
    for token in "$ANN" "$BOB" ''; do is_text "$(web "$page" -b "mastermind=$token")"; done
done
TESS=$(sign_up Tess)
mastermind admin teacher Tess >/dev/null
for page in "${TEACHER_PAGES[@]}"; do
    same "200 $page" "$(status "$page" -b "mastermind=$TESS") $page"
    is_text "$(web "$page" -b "mastermind=$TESS")"
done
typed=$(jq -rn --arg text "$marked\"zz" '$text | @uri')
for page in /{player,watch,scores,game}/"$typed" "/duels?with=$typed" "/daily?date=$typed" \
    "/scores?group=$typed" "/scores?$typed=$typed" "/play?game=$typed"; do
    is_text "$(web "$page" -b "mastermind=$ANN")"
done
is_text "$(web / -d "command=login&arg=$typed&line=$typed")"
is_text "$(web /duels -b "mastermind=$ANN" -d "command=duel+new&arg=$typed")"
is_text "$(web /challenges -b "mastermind=$ANN" -d "command=challenge+new&arg=$typed&--closes=$typed")"
is_text "$(web /duel/1 -b "mastermind=$BOB" -d "command=guess&arg=$typed")"

# A form's page comes back in Location, which can neither start a header nor lead to another site.
news=(-b "mastermind=$ANN" -d command=news --path-as-is)
same '/players?a=%3Cb%3E%20%C3%BA' "$(header Location '/players?a=%3Cb%3E+%C3%BA' "${news[@]}")"
for page in '/players?a=%0D%0AMarked:%20yes' '/player/%0D%0AMarked:%20yes' '/player/a%00b' '/player/%FF' '/player/%'; do
    same "400 $page" "$(status "$page" "${news[@]}") $page"
    same '' "$(header Marked "$page" "${news[@]}")"
done
same '' "$(header Location //other.example/ "${news[@]}")"

# Usage: language ACCEPTED [TOKEN]
language() { web /rules -H "Accept-Language: $1" -b "mastermind=${2:-}" | sed -nE 's/.*<html lang="([a-z]+)".*/\1/p'; }
same ca "$(language 'ca-ES,ca;q=0.9,en;q=0.8')"
same en "$(language 'de,ca;q=0.5,en-GB;q=0.7')"
same es "$(language de)"
same es "$(language 'ca;q=0')"
same ca "$(language ca "$BOB")"
same en "$(language ca "$ANN")"
holds '>Regles<' "$(web /rules -H 'Accept-Language: ca')"
holds '>Reglas<' "$(web /rules)"
same "$(mastermind --json --lang ca plya)" "$(web /api -H 'Accept-Language: ca' -d '{"command": "plya"}')"
