#!/usr/bin/env bash
# The keys of a replay.
# shellcheck source=tests/terminal/lib.sh
. "$(dirname "$0")/lib.sh"
register Ann
at '2026-03-04 10:00:00' && as Ann 'play --secret 1234' 1122 >/dev/null
at '2026-03-04 10:00:07' && as Ann 1344 >/dev/null
at '2026-03-04 15:00:07' && as Ann 1234 >/dev/null

BEFORE='env NO_COLOR=1' start keys replay 1
see 'Move 0 of 3'
press Enter
see '1 1 2 2   x y 0 0'
never_see '1 3 4 4'
press Space
see '1 3 4 4   x x y 0   2 exact, 1 misplaced  7 s'
press Right
see '5 h 0 min'
never_see 'The secret'
press Right
see 'The secret was 1 2 3 4'
press Left Left
see 'Move 2 of 3'
never_see 'x x x x'
press Home
see 'Move 0 of 3'
press End
see 'The secret was'
press Home
see 'Move 0 of 3'
press p # the five hours are cut
see 'Move 2 of 3'
see 'The secret was'
press q
see 'ended 0, terminal restored'

start interrupted --player Ann
reply '>' replay
see 'Move 0 of 3'
press C-c
prompt 'Ann · classic>'

BEFORE='env TERM=dumb' start dumb replay 1
see 'Move 0 of 3'
press Enter Enter
see '1 3 4 4'
press C-d
see 'ended 0, terminal restored'
