#!/usr/bin/env bash
# What one process may cost the others, and what input may cost a process.
# shellcheck source=tests/terminal/lib.sh
. "$(dirname "$0")/../terminal/lib.sh"
register Ann Bob

# The example bot, twice: it registers, then logs in.
for _ in 1 2; do "$ROOT/examples/bot.sh" Robo 1 "$PROGRAM" >/dev/null || fail 'the bot failed'; done
same '["Robo",2]' "$(json '.rows[] | [.player, .games]' - 'ranking --bots')"

# An idle hosted shell ends, on a terminal or not. The clock runs a hundred times too fast.
mastermind admin set idle 1 >/dev/null
BEFORE="env LD_PRELOAD='$FAKETIME_LIBRARY' FAKETIME='+0 x100'" start idle --hosted
see 'You have been away a while'
see 'terminal restored'
mkfifo silent
exec 8<>silent
LD_PRELOAD=$FAKETIME_LIBRARY FAKETIME='+0 x100' timeout 20 "$PROGRAM" --hosted <silent 2>&1 | grep -q 'away a while' || fail 'an idle pipe stayed open'

# A shell whose reader has stalled holds no lock; nor does one that is suspended at its prompt.
mkfifo stalled
exec 9<>stalled
yes 'play --practice' 8>&- 9>&- | "$PROGRAM" --json --player Bob >stalled 8>&- 9>&- &
stalled=$!
is_blocked() { grep -q pipe_w "/proc/$stalled/wchan" || [ "$(sql 'SELECT count(*) FROM games')" = "$(sleep 0.5 && sql 'SELECT count(*) FROM games')" ]; }
eventually is_blocked
same true "$(json .ok Ann 'play 8x10')"
kill "$stalled"
eventually is_gone "$stalled"

tm new-session -d -s job -x 80 -y 24 -c "$SCRATCH" "PS1='sh>' exec bash --norc"
PANE=job
reply 'sh>' "$PROGRAM --player Bob"
eventually asks '1/10>'
write half
eventually asks '> half'
press C-z
see Stopped
prompt 'sh>'
same true "$(json .ok Ann 01234567)"
reply 'sh>' fg
eventually asks '> half'
press C-a
write 'history '
eventually asks '> history half'

# With a process frozen inside a transaction, reads go on and a writer is told within seconds.
exec 7<club.db-lock
flock 7
same '1 true' "$(json '.game.moves | length' Ann board) $(json .ok - scores)"
same '"storage"' "$(json .ok Ann 11223344)"
exec 7<&-
same true "$(json .ok Ann 11223344)"

# Input past each limit is refused under a memory cap, which the sanitizers cannot live with.
if ! grep -q __asan_init "$PROGRAM"; then
    ulimit -v 150000
    same too_long "$(head -c 300M /dev/zero | tr '\0' a | mastermind --json | jq -r .error)"
    same '"too_large" "bad_file"' "$(json .ok - 'admin roster /dev/zero' 'admin import /dev/zero' | xargs -d '\n')"
    same too_long "$(tr '\0' a </dev/zero | mastermind --json admin import - | jq -r .error)"
    seq -f 'p%.0f' 1000000 >many.csv
    head -c 9M /dev/zero | tr '\0' , >commas.csv
    same '"too_large" "bad_file"' "$(json .ok - 'admin roster many.csv' 'admin roster commas.csv' | xargs -d '\n')"
fi
