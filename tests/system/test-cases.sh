#!/usr/bin/env bash
# Clues and class lists whose right answers were not worked out by this program.
# shellcheck source=tests/lib.sh
. "$(dirname "$0")/../lib.sh"
answers() { mastermind --json | jq -r "$1"; }

# The secret, the guess, its exact and misplaced marks, and the marks by position.
while read -r secret guess marks; do
    same "$marks" "$(echo "clue $secret $guess" | answers '"\(.exact) \(.misplaced) \(.positional)"')"
done <<'CLUES'
1234 1234 4 0 xxxx
1234 4321 0 4 yyyy
1234 5656 0 0 0000
1122 2211 0 4 yyyy
1122 1212 2 2 xyyx
1123 3111 1 2 yxy0
1234 1111 1 0 x000
1111 1234 1 0 x000
6112 1166 1 2 yxy0
0395 9350 1 3 yxyy
52525 25255 1 4 yyyyx
CLUES

# How many of the classic board's secrets give each clue for 1122, from Knuth's "The Computer as Master Mind".
same '256 00,256 01,96 02,16 03,1 04,256 10,208 11,36 12,114 20,32 21,4 22,20 30,1 40' \
    "$(printf 'clue %s 1122\n' {1..6}{1..6}{1..6}{1..6} | answers '"\(.exact)\(.misplaced)"' | sort | uniq -c | sed 's/^ *//' | paste -sd,)"

# Usage: reads_as PUPILS LIST [OPTION...]
reads_as() {
    same "$1" "$(printf '%b' "$2" | mastermind --json admin roster - --dry-run "${@:3}" | jq -r '[.rows[] | "\(.player)/\(.group)"] | join(",")')"
}
reads_as 'Ana Ruiz/5A,Pau Roig/5B' 'Escola del Mar\r\n\r\nCognoms;Nom;Grup\r\nRuiz;Ana;5A\r\nRoig;Pau;5B\r\nTotal;2;\r\n'
reads_as 'Ann Lee/null,Bob Ray/null' 'Lee, Ann\nRay, Bob\n'
reads_as 'Jiří Dvořák/7' 'name,group\nJi\xf8\xed Dvo\xf8\xe1k,7\n' --encoding WINDOWS-1250
reads_as 'Zoë Núñez/7' 'name,group\rZo\x91 N\x9c\x96ez,7\r' --encoding MACINTOSH
