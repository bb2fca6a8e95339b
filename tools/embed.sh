#!/bin/sh
# Usage: embed.sh FILE...   Prints the C source of EMBEDDED_FILES, which holds those files.
set -eu
echo '#include "mastermind/base/embedded.h"'
number=0
for file; do
    number=$((number + 1))
    echo "static const unsigned char FILE_${number}[] = {"
    od -An -v -tu1 "$file" | sed 's/[0-9][0-9]*/&,/g'
    echo '0};'
done
echo 'const EmbeddedFile EMBEDDED_FILES[] = {'
number=0
for file; do
    number=$((number + 1))
    echo "{\"$file\", (const char *)FILE_$number},"
done
echo '{NULL, NULL}};'
