#!/usr/bin/env bash
# Neither unfinished input nor unread output holds off SIGTERM, SIGHUP or the idle limit.
# shellcheck source=tests/terminal/lib.sh
. "$(dirname "$0")/lib.sh"
mastermind admin set idle 1 >/dev/null
register Bob
lines name,password Ann,ann-secret | mastermind admin roster - >/dev/null
export MASTERMIND_PASSWORD=ann-secret
tm set-environment -g MASTERMIND_PASSWORD ann-secret
win Bob 3
FAST=(env "LD_PRELOAD=$FAKETIME_LIBRARY" 'FAKETIME=+0 x12') # the limit is five seconds

declare -A STALLS=(
    [flow]='C-s a b'
    [flow_reply]='C-s Enter'
    [paste]='Escape [200~ quit'
    [escape]='Escape'
    [sequence]='Escape [1'
    [prefix]='C-x'
    [quoted]='C-v'
    [search]='C-r a'
    [slow_search]='M-p a'
    [find]='C-]'
    [argument]='M-1'
    [half_letter]='-H c3'
    [question]='Tab Tab'
)
# Makes readline ask before it lists completions. Hosted, a short window makes it say --More--.
echo 'set completion-query-items 2' >.inputrc

# They all run side by side, to share the wait.
for ending in TERM HUP idle; do
    for stall in "${!STALLS[@]}"; do
        if [ $ending = idle ]; then
            COLS=20 BEFORE=${FAST[*]@Q} start "$ending-$stall" --hosted --player Ann
        else
            start "$ending-$stall" --player Bob
        fi
        eventually asks '>'
        # shellcheck disable=SC2086 # one word a key
        press ${STALLS[$stall]}
    done
    sleep 0.3
    for stall in "${!STALLS[@]}"; do
        [ $ending = idle ] || kill -$ending "$(cat "$ending-$stall.pid")"
    done
    for stall in "${!STALLS[@]}"; do
        PANE=$ending-$stall
        eventually is_gone "$(cat "$PANE.pid")"
        press C-q
        eventually eval "screen -J | grep -q 'terminal restored' # $PANE"
        [ $ending != idle ] || screen -J | grep -q 'away a while' || fail "$PANE was not told why"
    done
done

# Ctrl-C gives up an unfinished paste, which is not run, and the shell goes on.
start interrupted --player Bob
prompt 'Bob · classic>'
press Escape '[200~' 'register Zed'
sleep 0.3
press C-c
eventually eval "[ \$(screen | grep -c 'classic>') = 2 ]"
enter whoami
eventually eval 'screen | grep -qx Bob'
same 0 "$(sql "SELECT count(*) FROM players WHERE name = 'Zed'")"

# A replay that was stopped by Ctrl-S still leaves its page.
start replay --player Bob
reply '>' replay
see 'Move 0 of 3'
press C-s Right
sleep 0.3
kill "$(cat replay.pid)"
see 'terminal restored'
same 0 "$(tm display -p -t replay '#{alternate_on}')"

# A terminal whose far end reads nothing: its server is stopped.
start deaf --player Bob
prompt 'Bob · classic>'
server=$(tm display -p '#{pid}')
terminal=$(tm display -p -t deaf '#{pane_tty}')
CLEANUP="kill -CONT $server; $CLEANUP"
kill -STOP "$server"
timeout 1 yes '' >"$terminal"
kill "$(cat deaf.pid)"
for _ in {1..200}; do is_gone "$(cat deaf.pid)" || sleep 0.05; done
is_gone "$(cat deaf.pid)" || { kill -CONT "$server" && fail 'a full terminal held off SIGTERM'; }
kill -CONT "$server"
see 'terminal restored'

# Pipes that are full before the shell starts. The game that it began before it wrote is kept.
mkfifo full
exec 9<>full
timeout 0.5 yes >full
games() { sql 'SELECT count(*) FROM games'; }
for ending in TERM HUP idle; do
    for stream in stdout stderr both; do
        out=full errors=full clock=() before=$(games)
        [ $stream != stdout ] || errors=/dev/null
        [ $stream != stderr ] || out=/dev/null
        [ $ending != idle ] || clock=("${FAST[@]}")
        { echo 'play --practice' && yes $'nonsense\nhelp'; } 9>&- |
            "${clock[@]}" "$PROGRAM" --hosted --player Ann >$out 2>$errors 9>&- &
        shell=$!
        eventually eval "[ \$(games) -gt $before ]"
        [ $ending = idle ] || kill -$ending $shell
        eventually eval "is_gone $shell # $ending $stream"
        wait $shell
        same "1 $((before + 1))" "$? $(games)"
    done
done

# A reader that is slow, but reads, is not idle: this one takes three times the limit.
yes 'help --json' | head -n 60 >script
same 60 "$(LD_PRELOAD=$FAKETIME_LIBRARY FAKETIME='+0 x60' "$PROGRAM" --hosted <script |
    while read -r _; do echo && sleep 0.05; done | wc -l)"
