#!/usr/bin/env bash
# A view that asks a reply for a field that it lacks complains as it runs, which fails a transcript.
# This finds a misspelt name in the lines that no transcript reaches: nothing makes such a field.
# shellcheck source=tests/lib.sh
. "$(dirname "$0")/../lib.sh"

# Usage: unknown_fields FOLDER...
unknown_fields() {
    local reading='\bfield(_text|_int|_real|_bool|_is|_if_any)?\((?:[^()"]|(\((?:[^()]|(?2))*\)))*,\s*"\K\w+'
    grep -rhzoP "$reading" "$@" | tr '\0' '\n' | sort -u | while read -r name; do
        grep -rqwF -- "$name" made || echo "$name"
    done
}

{
    grep -rhoE '"[a-z_]+"' "$ROOT"/src/{club,commands,store}
    echo token
    cat "$ROOT"/sql/queries/*
} >made
same '' "$(unknown_fields "$ROOT"/src/{shell,phrases,web})"

# The check can fail.
echo 'field_int(field(reply, "game"), "pionts"); field(json_array_get(a, 0), "movs");' >slip.c
same 'movs pionts' "$(unknown_fields slip.c | xargs)"
