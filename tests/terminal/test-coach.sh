#!/usr/bin/env bash
# The coach in a replay, the codebreaker, and stopping long work.
# shellcheck source=tests/terminal/lib.sh
. "$(dirname "$0")/lib.sh"
register Ann
as Ann 'play --secret 3415' 1111 3415 >/dev/null

start coach --player Ann
reply '>' replay
see 'Move 0 of 2'
press Enter c
see 'mistake · skill 47'
press c
eventually hides 'skill 47'
press q

reply 'Ann · classic>' reverse
reply 'your clue>' xxxx
see 'found in 1 guess.'

reply 'Ann · classic>' 'strategy 7x8 knuth'
see '% done. Ctrl-C stops.'
press C-c
see 'Stopped.'
prompt 'Ann · classic>'
