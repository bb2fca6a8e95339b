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
see 'mistake'
press c
eventually hides 'mistake'
press q

# A review of ten moves fits the screen, with the moment that mattered at its top.
as Ann 'play --secret 3415' 2266 2666 1122 1344 1356 5431 1435 4315 3451 3415 >/dev/null
reply 'Ann · classic>' review
see 'q: leave'
see 'Review of game 2'
see 'Move 2 (2666) could not be the secret. Move 1 had shown that there is no 2.'
never_see 'Possible codes'
press Enter
see 'It was the only code left.'
reply 'Ann · classic>' review
reply 'q: leave' rules # whose first letter is not lost
see 'The computer hides a secret code'

reply 'Ann · classic>' reverse
reply 'your clue>' xxxx
see 'found in 1 guess.'

reply 'Ann · classic>' 'strategy 7x8 knuth'
see '% done. Ctrl-C stops.'
press C-c
see 'Stopped.'
prompt 'Ann · classic>'
