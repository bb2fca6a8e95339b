#!/bin/sh
# Usage: embed.sh NAME FILE...   Prints the C source of an array that holds those files.
set -eu
name=$1
shift

# A browser has no use for the lines of a script or a style sheet that are only a comment.
content() {
    case $1 in
    *.js) sed -E 's/^ +//; /^(\/\/|\/\*\*|\*)/d' "$1" ;;
    *.css) sed -E 's/^ +//; /^\/\*.*\*\/$/d' "$1" ;;
    *) cat "$1" ;;
    esac
}

echo '#include "mastermind/files.h"'
number=0
for file; do
    number=$((number + 1))
    echo "static const unsigned char FILE_${number}[] = {"
    content "$file" | od -An -v -tu1 | sed 's/[0-9][0-9]*/&,/g'
    echo '0};'
done
echo "const EmbeddedFile ${name}[] = {"
number=0
for file; do
    number=$((number + 1))
    echo "{\"$file\", (const char *)FILE_$number, sizeof FILE_$number - 1},"
done
echo '{NULL, NULL, 0}};'
