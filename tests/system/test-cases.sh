#!/usr/bin/env bash
# Clues from other people's test suites, where a folder of them stands beside the source tree.
# shellcheck source=tests/lib.sh
. "$(dirname "$0")/../lib.sh"
cases=$ROOT/../shared/cases
[ -d "$cases" ] || skip "no folder of outside cases"

# Usage: column FILE PROGRAM
column() { awk -F '\t' "NR > 1 { print $2 }" "$cases/$1"; }
answers() { mastermind --json | jq -r "$1"; }

# shellcheck disable=SC2016 # these are awk's fields
{
    same "$(column clues.tsv '$3, $4')" "$(column clues.tsv '"clue", $1, $2' | answers '"\(.exact) \(.misplaced)"')"
    same "$(column positional.tsv '$3')" "$(column positional.tsv '"clue", $1, $2' | answers .positional)"
    for guess in $(column partitions.tsv '$1' | uniq); do
        same "$(column partitions.tsv '$1, $4, $2, $3' | awk -v g="$guess" '$1 == g && $2 { print $2, $3, $4 }')" \
            "$(printf "clue %s $guess\n" {1..6}{1..6}{1..6}{1..6} | answers '"\(.exact) \(.misplaced)"' | sort | uniq -c | awk '{ print $1, $2, $3 }')"
    done
}

for file in "$cases"/rosters/*; do
    case ${file##*/} in
    mac-roman.csv) encoding=MACINTOSH ;;
    alumno-a.csv | long-names.csv | total-in-footer.csv) encoding=WINDOWS-1252 ;;
    *) encoding=UTF-8 ;;
    esac
    same "$(awk -F '\t' -v file="${file##*/}" '$1 == file { print $2 "\t" $3 }' "$cases/rosters.tsv")" \
        "$(mastermind --json admin roster "$file" --dry-run --encoding $encoding | jq -r '.rows[] | [.player, .group] | @tsv')"
done
