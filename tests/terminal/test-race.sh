#!/usr/bin/env bash
# A race between two terminals, with no server. Each goes to its rounds by itself.
# shellcheck source=tests/terminal/lib.sh
. "$(dirname "$0")/lib.sh"
register Ann Bob

start ann --player Ann
reply '>' 'race new --rounds 2'
see 'Start when everyone is here.'
sql "UPDATE challenge_secrets SET secret = iif(round = 1, '1234', '6655')"
start bob --player Bob
reply '>' "race join $(sql 'SELECT code FROM races')"
see 'The host will start the race.'

PANE=ann
see Bob
press Enter
see 'Type 4 digits to guess the secret.'
reply '>' 1234
see 'q goes to the prompt'

PANE=bob
see 'Type 4 digits to guess the secret.'
reply '>' 1243
PANE=ann
see xxyy
never_see 1243

PANE=bob
reply '>' 1234
see 'Round 1 is over.'
see 'Round 2 of 2 · Time left'
reply '>' 6655
see 'q goes to the prompt'

# A round that ends while a player is at the prompt takes them along.
PANE=ann
see 'Round 2 of 2 · Time left'
write 66
as Ann 'race end' >/dev/null
see 'The winner is Bob.'
PANE=bob
see 'The winner is Bob.'
