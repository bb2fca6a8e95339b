#!/bin/sh
# Fails if a layer includes what it may not. docs/architecture.md has the table.
set -eu
status=0

# Usage: includes FOLDER...   Lines of FILE:HEADER.
includes() {
    for folder; do
        [ ! -d "$folder" ] || grep -rE '^ *# *include' "$folder" | sed 's/:[^<"]*[<"]/:/; s/[>"].*//'
    done
}

# Usage: complain RULE   Of any lines that it is given.
complain() { ! sed "s|\$|: $1|" | grep . >&2; }

# Usage: allow LAYER PATTERN   Our headers that it may include, beside its own and those of base.
allow() {
    includes "src/$1" "include/mastermind/$1" |
        grep -E ':(\.\.|mastermind|base|engine|solver|store|club|phrases|commands|shell|web)/' |
        grep -vE ":($1/|mastermind/(base/|$1/|$2))" | complain "not for the $1 layer" || status=1
}

# Usage: only LAYER PATTERN   Other people's headers that no other layer may include.
only() {
    includes src include | grep -E ":($2)" | grep -vE "^(src|include/mastermind)/$1/" |
        complain "only for the $1 layer" || status=1
}

allow base 'base/'
allow engine 'engine/'
allow solver 'engine/'
allow store 'engine/'
allow phrases 'engine/'
allow club 'engine/|solver/|store/'
allow commands 'engine/|club/|phrases/'
allow shell 'engine/|commands/|phrases/|club/session\.h'
allow web 'engine/|commands/|phrases/|club/session\.h'
only web/server 'microhttpd\.h'
only base 'qrencode\.h|expat\.h|minizip/'
only store 'sqlite3\.h|queries\.h'
only shell 'readline/|termios\.h|sys/ioctl\.h'

includes src/engine | grep -E ':(time|unistd)\.h' | complain 'the engine has no clock and no I/O' || status=1
# A public header must not bring with it what its readers may not include.
includes include | grep -E ':(base|engine|solver|store|club|phrases|commands|shell|web)/' | complain 'a private header' || status=1
includes include/mastermind/club | grep -E ':mastermind/(solver|store)/' | complain 'hidden behind the club' || status=1
includes include/mastermind/commands | grep ':mastermind/club/' | grep -v 'session\.h' |
    complain 'hidden behind the commands' || status=1
grep -rnE '\b(puts|putchar|printf|stdin|stdout|stderr) *[(,)]' src/commands src/phrases |
    complain 'these layers never prompt or print' || status=1
exit $status
