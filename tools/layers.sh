#!/bin/sh
# Fails if a layer includes what it may not. docs/architecture.md has the table.
set -eu
status=0

# Usage: includes PATH...   Lines of FILE:HEADER.
includes() { grep -rHE '^ *# *include' "$@" | sed 's/:[^<"]*[<"]/:/; s/[>"].*//'; }

# Usage: complain RULE   Of any lines that it is given.
complain() { ! sed "s|\$|: $1|" | grep . >&2; }

# Usage: allow LAYER OWN OTHERS   Its own public headers, and those of others that it may include beside
# base's. Each is a list of names between spaces.
allow() {
    public=$(for name in $2; do echo "include/mastermind/$name.h"; done)
    names=$(echo "base text files $2 $3" | xargs | tr ' ' '|')
    # shellcheck disable=SC2086 # It is a list of files.
    includes "src/$1" $public | grep -E ':(\.\.|mastermind|base|engine|solver|store|club|phrases|commands|shell|web)/' |
        grep -vE "^src/.*:$1/|:mastermind/($names)\.h" | complain "not for the $1 layer" || status=1
}

# Usage: only LAYER PATTERN   Other people's headers that no other layer may include.
only() { includes src include | grep -E ":($2)" | grep -v "^src/$1/" | complain "only for the $1 layer" || status=1; }

allow base 'base text files' ''
allow engine engine ''
allow solver solver engine
allow store 'store records people' engine
allow phrases phrases engine
allow club 'club session' 'engine solver store records people'
allow commands commands 'engine phrases club session'
allow shell shell 'engine commands phrases session'
allow web serve 'engine commands phrases session'
only web/server 'microhttpd\.h'
only base 'qrencode\.h|expat\.h|xlsxwriter\.h|minizip/'
only store 'sqlite3\.h|queries\.h'
only shell 'readline/|termios\.h|sys/ioctl\.h'

includes src/engine | grep -E ':(time|unistd)\.h' | complain 'the engine has no clock and no I/O' || status=1
# A public header must not bring with it what its readers may not include.
includes include/mastermind/club.h include/mastermind/session.h | grep -E ':mastermind/(solver|store|records|people)' |
    complain 'hidden behind the club' || status=1
includes include/mastermind/commands.h | grep ':mastermind/club' | complain 'hidden behind the commands' || status=1
grep -rnE '\b(puts|putchar|printf|stdin|stdout|stderr) *[(,)]' src/commands src/phrases |
    complain 'these layers never prompt or print' || status=1
exit $status
