#!/usr/bin/env bash
# Completion, Ctrl-C, passwords, narrow and dumb terminals.
# shellcheck source=tests/terminal/lib.sh
. "$(dirname "$0")/lib.sh"
register Ann 'Mary Jo'

completes() {
    write "$1"
    press Tab
    prompt "Ann · classic> $2"
    press C-u
}

start main --player Ann
prompt 'Ann · classic>'
completes sco scores
completes 'play bu' 'play bulls'
completes 'play classic+h' 'play classic+hard'
completes 'stats ma' 'stats "Mary Jo"'
completes 'scores --pe' 'scores --period'
completes 'scores --period w' 'scores --period week'
completes 'config theme l' 'config theme light'
completes 'stats club' 'stats club'

write 'half a line'
press C-c
prompt 'Ann · classic>'
enter whoami
eventually eval "screen | grep -qx Ann"

enter passwd
reply 'New password' 'hunter-two'
reply 'The same again' 'hunter-too'
reply 'not the same' 'hunter-two'
reply 'The same again' 'hunter-two'
see 'Your password is changed.'
enter 'login Mary Jo'
prompt 'Mary Jo · classic>'
press Up
enter 'login ann'
prompt 'Password of ann:'
press C-c
reply 'Mary Jo · classic>' 'login ann'
eventually asks 'Password of ann:'
write hunter-twé
press BSpace o Enter
prompt 'Ann · classic>'
never_see hunter
enter 'login ann'
prompt 'Password of ann:'
press C-d
see 'ended 0, terminal restored'
! grep -aq hunter club.db* || fail 'the password is in the database'
same '["whoami","passwd","login Mary Jo"]' "$(sql 'SELECT lines FROM line_histories WHERE player_id = 1')"

# A secret that is typed among a command's words is neither printed again nor kept.
start slips --player "'Mary Jo'"
reply 'classic>' whoami
for slip in 'passwd hunter-two' 'login Ann hunter-two' 'duel code 1 3415' 'logn Ann hunter-two'; do
    press C-l
    enter "$slip"
    # shellcheck disable=SC2016 # It is expanded at each try.
    eventually eval '(($(screen | grep -c "classic>") == 2))'
    same 1 "$(screen | grep -c 'hunter\|3415')"
done
press Up Up
prompt 'Mary Jo · classic> whoami'
press C-u C-d
see 'terminal restored'
! grep -aq 'hunter\|3415' club.db* || fail 'a secret is in the database'

start killed --player Ann
prompt 'Password of Ann:'
kill "$(cat killed.pid)"
see 'terminal restored'

for keys in '' Enter 'Enter Z o e Enter'; do
    start "eof${#keys}"
    see 'Press Enter'
    # shellcheck disable=SC2086 # one word a key
    press $keys C-d
    see 'ended 0, terminal restored'
done

# At 40 columns a recalled line is whole and the cursor is at its end. Nothing is wider.
COLS=40 start narrow --player "'Mary Jo'"
reply '>' 'play 8x10/30+positional --secret 01234567 --digits standard'
reply '>' '76543210'
see '0 exact, 8 misplaced'
enter resign
reply '[y/N]' y
see 'The secret was'
press C-l Up Up Up
prompt 'al --secret 01234567 --digits standard'
same '38 1' "$(tm display -p -t narrow '#{cursor_x} #{cursor_y}')"
press C-u
for command in help history stats scores rules 'replay --all'; do
    press C-l
    enter "$command"
    eventually eval "screen | grep -q . && [ \$(screen | grep -c .) -gt 2 ]"
    prompt 'Mary Jo · classic>'
    same "$(screen | grep -c .)" "$(screen -J | grep -c '[^ ]')"
done
tm resize-window -t narrow -x 100
enter history
see 'Points  Started'

for plain in NO_COLOR=1 TERM=dumb; do
    BEFORE="env $plain" start "${plain%=*}" --player "'Mary Jo'" play --secret 1234
    reply '>' 1122
    see '1 1 2 2   x y 0 0   1 exact, 1 misplaced'
    ! screen -e | grep -q $'\033' || fail "colour with $plain"
done

# Keys that mean nothing here insert nothing, and a long list of completions asks no question.
lines 'passwd' '' 'open sesame' | mastermind --player "$(mastermind register Keys >/dev/null && echo Keys)" >/dev/null
sql "WITH RECURSIVE n (i) AS (SELECT 100 UNION ALL SELECT i + 1 FROM n WHERE i < 250)
     INSERT INTO players (name, name_key, order_key, locked, bot) SELECT 'zed' || i, 'zed' || i, 'zed' || i, 0, 0 FROM n"
start odd --player Keys
eventually asks 'Password of Keys:'
write 'open barley' && press C-w C-a F5 && enter sesame
prompt 'Keys · classic>'
write 'who' && press F5 F12 S-Left S-Right C-F5 M-Up && enter ami
eventually eval 'screen | grep -qx Keys'
write 'stats zed' && press Tab Tab
see zed250
enter 100
see 'No ranked games finished yet'

# Caps Lock makes no difference in a replay.
enter 'play --secret 1234' && enter 1122 && enter 1234 && enter replay
see 'Move 0 of 2'
press Right && see 'Move 1 of 2'
write B && see 'Move 0 of 2'
