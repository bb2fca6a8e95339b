#!/usr/bin/env bash
# Under `make run`, Ctrl-C is the game's alone, and Ctrl-Z and fg work as for any program.
# shellcheck source=tests/terminal/lib.sh
. "$(dirname "$0")/lib.sh"

mastermind register Ann >/dev/null
printf 'run:\n\t@"%s" "%s" --player Ann\n' "$ROOT/tools/foreground.sh" "$PROGRAM" >Makefile
PANE=bash
tm new-session -d -s $PANE -c "$PWD" "env -u MAKEFLAGS PS1='sh>' bash --norc"
prompt 'sh>'
enter 'make -s'
prompt 'Ann · classic>'
write half && press C-c
press C-z
prompt 'sh>'
enter fg
enter whoami
eventually eval 'screen | grep -qx Ann'
prompt 'Ann · classic>'
enter quit
prompt 'sh>'
enter 'echo "status $?"'
see 'status 0'
never_see Interrupt
