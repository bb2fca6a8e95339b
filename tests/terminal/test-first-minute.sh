#!/usr/bin/env bash
# A newcomer gives a name, sets up a board, wins, finds the game in the scores, and comes back.
# shellcheck source=tests/terminal/lib.sh
. "$(dirname "$0")/lib.sh"

start first
see 'M  A  S  T  E  R  M  I  N  D'
reply 'Press Enter' ''
reply 'What is your name?' 'Núria!'
see 'A name cannot have "!"'
reply 'What is your name?' 'Núria'
reply 'Register? [Y/n]' ''
see '6  Exit'
enter 2
see 'The computer hides a secret code'
reply 'Núria · classic>' 1
reply 'Which board? [classic]' 5
reply '4, 5 or 6?' 9
see 'Type a number from 2 to 8.'
reply '4, 5 or 6?' 5
reply '4, 6 or 8?' 8
reply '8, 10 or 12?' 8
reply 'repeat a digit?' n
reply 'by position' maybe
reply 'Please answer yes or no' YES
reply 'at random' y
prompt 'Núria · 5x8/8+unique+positional 1/8>'
secret=$(secret_of Núria)
enter "${secret:1}${secret:0:1}"
see 'y y y y y   0 exact, 5 misplaced'
prompt 'Núria · 5x8/8+unique+positional 2/8>'
enter resign
reply 'It will count as a loss. [y/N]' ''
reply '2/8>' "$secret"
see 'Solved in 2 guesses'
see 'Your best yet, and number 1 of 1'
enter scores
see '>    1  Núria'
press C-d
see 'ended 0, terminal restored'

# The name, the board and the line history were kept.
start second
reply 'Press Enter' ''
reply 'What is your name? [Núria]' nuria
reply 'Are you Núria? [Y/n]' ''
see '1  Play'
press Up
prompt 'Núria · 5x8/8+unique+positional> scores'
press C-u
enter play
reply 'Which board? [5x8/8+unique+positional]' bulls
see 'digits 0 1 2 3 4 5 6 7 8 9'
reply 'bulls 1/10>' 0000
prompt 'Núria · bulls 2/10>'

# A hang-up ends the process and leaves the game to be resumed.
tm kill-session -t second
eventually is_gone "$(cat second.pid)"
start third --player núria
see '1  Resume your game'
enter 1
see '0  0  0  0'
reply 'bulls 2/10>' help
see 'Tab completes'
see 'bulls 2/10> help' # so it fits the screen

# A command that starts a game goes on into the shell.
start fourth play easy --practice
reply 'What is your name?' ''
prompt 'Núria · easy practice 1/10>'

# The next player at the keyboard does not find the daily's secret on the screen.
enter daily
reply 'daily 1/10>' resign
reply '[y/N]' y
see 'The secret was'
enter 'register Pau'
prompt 'Pau · classic>'
! screen -S -100 | grep -q 'The secret was' || fail 'the secret can be scrolled back to'
enter setup
reply 'Which board?' quit
see 'terminal restored'
