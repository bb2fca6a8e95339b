#!/usr/bin/env bash
# A player alone: the tutorial, a duel with the computer, and the menu's Scores.
# shellcheck source=tests/terminal/lib.sh
. "$(dirname "$0")/lib.sh"
register Ann
start alone --player Ann
see 'Type tutorial'
reply 'Ann · classic>' tutorial
reply 'Ann · tutorial>' 1
see 'has 3 digits'
reply 'Ann · tutorial>' 145
see 'step 2 of 5'

# The computer's duel asks for the code, shows it being broken, and starts the player's round.
reply 'Ann · tutorial>' 'duel computer 5'
reply 'Code (hidden):' 3415
see 'Computer (5) broke your code in'
reply 'Ann · classic duel 1/10>' "$(sql 'SELECT secret FROM duel_codes WHERE setter_id <> 1')"
see 'duel rematch 1'

win Ann 3
reply 'Ann · classic>' 3
see 'High scores · classic'
see 'Ranking · classic'
