#!/usr/bin/env bash
# A teacher at a hosted terminal: a pasted class list, and tables that keep up to date.
# shellcheck source=tests/terminal/lib.sh
. "$(dirname "$0")/lib.sh"
as - 'register Tess' passwd '' 'open sesame' >/dev/null
BEFORE="MASTERMIND_PASSWORD='open sesame'" start teacher --hosted --player Tess
prompt 'Tess · classic>'
as - 'admin teacher Tess' >/dev/null

enter 'admin roster - --group 5A'
see 'Paste the list'
for name in Ann Bob Cy Dee Eve Fay Gus Hal Ida Jo Kit Lou Max Ned Oz Pam Quin Ray Sam Una Val Wes; do enter "$name Roe"; done
press C-d
see '22 accounts made'
sql "UPDATE players SET password_hash = NULL WHERE group_name = '5A'"

enter 'challenge new Cup --closes 45m'
enter 'admin live --challenge 1'
see 'not begun: 22'
see 'Page 1 of 2'
as 'Ann Roe' 'challenge play 1' >/dev/null
see 'not begun: 21, playing: 1'
press Right
see 'Wes Roe'
press q
prompt 'Tess · classic>'

enter 'challenge results 1 --follow'
see 'Time left: 44 min'
never_see 'Bob Roe'
win 'Bob Roe' 2 'challenge play 1'
see 'Bob Roe'
press q
prompt 'Tess · classic>'

enter 'admin delete --group 5A'
see 'Delete the 22 pupils of 5A'
reply '[y/N]>' n
prompt 'Tess · classic>'
same 23 "$(sql 'SELECT count(*) FROM players WHERE name NOT LIKE "Computer%"')"
