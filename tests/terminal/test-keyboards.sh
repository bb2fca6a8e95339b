#!/usr/bin/env bash
# Other people's locales and terminals, with no inputrc to help.
# shellcheck source=tests/terminal/lib.sh
. "$(dirname "$0")/lib.sh"
register Ann

# Usage: speaks ENVIRONMENT WELCOME   A letter is echoed, and rubbed out, as one.
speaks() {
    BEFORE="env -u LANG INPUTRC=/dev/null $1" start "locale$((++count))" --player Ann --db "$count.db"
    prompt 'Ann · classic>'
    write 'register Núriaé'
    press BSpace
    prompt 'Ann · classic> register Núria'
    press Enter
    see "$2"
    reply 'Núria · classic>' 'config lang es'
    reply 'Núria · classic>' 'play --secret 1234'
    reply 'práctica 1/10>' 'stats Núria'
    see '> stats Núria'
}
count=0
for number in {1..7}; do cp club.db "$number.db"; done
speaks '' 'Welcome, Núria'
speaks LANG=C 'Welcome, Núria'
speaks 'LC_ALL=C LANG=ca_ES.UTF-8' 'Welcome, Núria'
speaks 'LC_CTYPE=POSIX LANG=C.UTF-8' 'Welcome, Núria'
speaks LANG=xx_XX.UTF-8 'Welcome, Núria'
speaks LC_ALL=ca_XX.UTF-8 "$(mastermind --db ca.db --lang ca register Núria | head -n 1)"
speaks 'LANG=C LANGUAGE=es' "$(mastermind --db es.db --lang es register Núria | head -n 1)"

# Home, End and Delete as PuTTY, rxvt and xterm send them, whatever TERM says.
lines name,password Bob,bob-secret | mastermind admin roster - >/dev/null
for term in xterm vt100; do
    BEFORE="env TERM=$term MASTERMIND_PASSWORD=bob-secret" start $term --hosted --player Bob
    for keys in '[1~ [4~' '[7~ [8~' '[H Ow' '[H [F' 'OH OF'; do
        prompt 'Bob · classic>'
        write $'xcore\e'"${keys% *}"$'\e[3~s\e'"${keys#* }s"
        prompt 'Bob · classic> scores'
        press C-u
    done
done
