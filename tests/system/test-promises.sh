#!/usr/bin/env bash
# The commands of a release still give all that they gave: a reply may only gain fields, and a CSV
# file columns at its end.
# shellcheck source=tests/lib.sh
. "$(dirname "$0")/../lib.sh"

for released in "$ROOT"/tests/formats/replies-of-*.txt; do
    cp "$released" now.txt
    "$ROOT/tests/transcript.sh" --update now.txt
    same "$(wc -l <"$released")" "$(wc -l <now.txt)"
    jq -n -R -r --rawfile old "$released" --rawfile new now.txt '
        def keeps($old): . as $new |
            if ($old | type) == "object" then
                type == "object" and all($old | keys[]; . as $key | $new | has($key) and (.[$key] | keeps($old[$key])))
            elif ($old | type) == "array" then
                type == "array" and length == ($old | length) and all(range(length); . as $i | $new[$i] | keeps($old[$i]))
            else . == $old end;
        [$old, $new] | map(split("\n")) | transpose[] | . as [$was, $is] |
        select(if $was | startswith("{") then $is | fromjson | keeps($was | fromjson)
               else $is == $was or ($is | startswith($was + ",")) end | not) | "was: \($was)\nnow: \($is)"' >broken ||
        fail 'a reply is no longer JSON'
    same '' "$(cat broken)"
done
