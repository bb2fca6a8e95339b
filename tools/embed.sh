#!/bin/sh
# Usage: embed.sh NAME FILE...   Prints the C source of an array that holds those files.
set -eu
name=$1
shift
echo '#include "mastermind/files.h"'
number=0
for file; do
    number=$((number + 1))
    echo "static const unsigned char FILE_${number}[] = {"
    od -An -v -tu1 "$file" | sed 's/[0-9][0-9]*/&,/g'
    echo '0};'
done
echo "const EmbeddedFile ${name}[] = {"
number=0
for file; do
    number=$((number + 1))
    echo "{\"$file\", (const char *)FILE_$number, sizeof FILE_$number - 1},"
done
echo '{NULL, NULL, 0}};'
