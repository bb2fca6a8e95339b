#!/bin/sh
# Fails if a layer includes what it may not. docs/architecture.md has the table.
set -eu
status=0

# Usage: forbid LAYER PATTERN
forbid() {
    if grep -rnE "^ *# *include *[<\"]($2)" "src/$1" "include/mastermind/$1"; then
        echo "The $1 layer may not include that." >&2
        status=1
    fi
}

sql='sqlite3\.h|queries\.h'
terminal='readline/|termios\.h'
forbid base "\.\./|mastermind/(engine|solver|store|club|shell)/|$sql|$terminal"
forbid engine "\.\./|mastermind/(solver|store|club|shell)/|$sql|$terminal|time\.h|unistd\.h"
forbid solver "\.\./|mastermind/(store|club|shell)/|$sql|$terminal"
forbid store "\.\./|mastermind/(solver|club|shell)/|$terminal"
forbid club "\.\./|mastermind/shell/|$sql|$terminal"
forbid shell "\.\./|mastermind/(solver|store)/|$sql"
# The club's headers are read by the shell, so they must not bring the layers below with them.
if grep -rnE '^ *# *include *"mastermind/(solver|store)/' include/mastermind/club src/main.c; then
    status=1
fi
exit $status
