#!/usr/bin/env bash
# A duel in two terminals with a third watching, then one at a single keyboard.
# shellcheck source=tests/terminal/lib.sh
. "$(dirname "$0")/lib.sh"
register Ann Bob

start bob --player Bob
prompt 'Bob · classic>'
write 'stats A'
start ann --player Ann
reply '>' 'duel new Bob'
reply '>' 'duel code 1'
reply 'Code (hidden):' 3417
see '7 is not in play'
reply 'Code (hidden):' 3415
see 'Duel 1 waits for Bob.'
never_see 341

PANE=bob
see 'Ann invites you to a rated duel'
prompt 'Bob · classic> stats A'
press C-u
enter 'duel code 1'
reply 'Code (hidden):' 6655
reply 'Bob · classic>' 'duel play 1'
prompt 'Bob · classic duel 1/10>'

BEFORE='env NO_COLOR=1' start watcher watch Bob
see 'Watching Bob'
PANE=bob && enter 1122
PANE=watcher && see '1 1 2 2   y 0 0 0'
never_see '3 4 1 5'
PANE=bob && enter 3415
PANE=watcher && see 'The secret was 3 4 1 5'
press q
see 'ended 0, terminal restored'

PANE=ann
see 'Bob has set a code for you: duel play 1'
enter 'duel play 1'
reply '1/10>' 6655
see 'Ann wins duel 1, with 1 guess against 2.'
PANE=bob && see 'Ann wins duel 1'

enter clear
enter 'duel rematch 1 --here'
see 'Bob sets a code for Ann'
reply 'Code (hidden):' 1111
see 'Ann sets a code for Bob'
reply 'Code (hidden):' 2222
reply 'Bob · classic duel 1/10>' 2222
see 'Ann, it is your turn.'
reply 'Ann · classic duel 1/10>' 1111
see 'Duel 2 is a draw'
prompt 'Bob · classic>'

# The guest's resignation is confirmed, as the host's is.
enter 'duel rematch 2 --here'
reply 'Code (hidden):' 1111
see 'Ann sets a code for Bob'
reply 'Code (hidden):' 2222
reply 'Bob · classic duel 1/10>' 2222
reply 'Ann · classic duel 1/10>' resign
reply 'Resign this game?' n
prompt 'Ann · classic duel 1/10>'
