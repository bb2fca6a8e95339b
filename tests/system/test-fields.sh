#!/usr/bin/env bash
# A view that asks a reply for a field that it lacks complains as it runs, which fails a transcript.
# This finds a wrong name in the lines that no transcript reaches: nothing makes such a field.
# shellcheck source=tests/lib.sh
. "$(dirname "$0")/../lib.sh"

# Usage: second_arguments FUNCTIONS PATH...   The names that are given to them.
second_arguments() {
    grep -rhzoP '\b(?:'"$1"')\((?:[^()"]|"[^"]*"|(\((?:[^()]|(?1))*\)))*?,\s*"\K\w+(?=")' "${@:2}" | tr '\0' '\n' | sort -u
}

# The fields of real replies; and of those that no command gives, the names that stand where a key does.
{
    grep '^{"ok"' "$ROOT/tests/transcripts/formats.txt" | jq -r '.. | objects | keys[]'
    second_arguments field_set "$ROOT/src"
    grep -rhoP 'field_wrap\("\K\w+' "$ROOT/src"
    grep -rhzoP 'json_pack(\((?:[^()"]|"[^"]*"|(?1))*\))' "$ROOT/src" | tr '\n\0' ' \n' | grep -oP ',\s+"\K[a-z_]+(?=")'
    grep -hoP '^(?!--).*?\bAS "?\K[a-z_]+|\G(?!^).*?\bAS "?\K[a-z_]+' "$ROOT"/sql/queries/*
} | sort -u >made

unknown_fields() { second_arguments 'field|field_(?:text|int|real|bool|is|if_any)' "$@" | comm -23 - made; }
same '' "$(unknown_fields "$ROOT"/src/{shell,phrases,web/pages,web/board.c,web/tables.c,web/forms.c,web/html.c} | xargs)"

# The check can fail, also for a word that the source has in other senses.
echo 'field_int(field(reply, "game"), "pionts"); field(json_array_get(a, 0), "league"); field(b, "classic");' >slip.c
same 'classic league pionts' "$(unknown_fields slip.c | xargs)"
