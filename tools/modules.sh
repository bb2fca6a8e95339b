#!/usr/bin/env bash
# Usage: modules.sh BUILD   Fails unless the files of each layer are laid out as docs/architecture.md
# says. It reads the objects in BUILD.
set -euo pipefail
build=$1
sources=$(find src -mindepth 2 -name '*.c' | sort)

# Lines of "SOURCE KIND NAME", where the kind is T for a function, U for a use, and else data.
symbols=$(for source in $sources; do
    nm -gP "$build/${source%.c}.o" | awk -v source="$source" '$1 !~ /^_/ { print source, $2, $1 }'
done)

crowded_folders() {
    find src include -type f -printf '%h\n' | sort | uniq -c | awk '$1 > 12 { print $2 ": " $1 " files" }'
}

# The header of a source file has its name, and stands beside it or in the layer's public folder.
header_of() {
    local layer=${1#src/} name=${1##*/}
    if [ -e "${1%.c}.h" ]; then echo "${1%.c}.h"; else find "include/mastermind/${layer%%/*}" -name "${name%.c}.h"; fi
}

# A function is declared in its file's header. Its name starts with a word of that file's path, or of
# a type in the header; "games" serves for "game", and "drawing" for "draw".
stray_functions() {
    local source header words name
    for source in $sources; do
        header=$(header_of "$source")
        words=" ${source//[\/_.]/ } $(grep -ohE '^(\}|typedef .*) [A-Z]\w+;' "${header:-/dev/null}" | grep -oE '[A-Z][a-z]+' | xargs || true)"
        while read -r name; do
            grep -qw "$name" "${header:-/dev/null}" || echo "$source: $name is not in a header of that name"
            [[ ${words,,} = *" ${name%%_*}"* ]] || echo "$source: $name does not carry its module"
        done < <(awk -v source="$source" '$1 == source && $2 == "T" { print $3 }' <<<"$symbols")
    done
}

circles() {
    awk '$2 == "T" { home[$3] = $1 } $2 == "U" { user[++n] = $1; used[n] = $3 }
         END { for (i = 1; i <= n; i++) if (used[i] in home) print user[i], home[used[i]] }' <<<"$symbols" |
        { tsort >/dev/null || true; } 2>&1
}

! { crowded_folders && stray_functions && circles; } | grep . >&2
