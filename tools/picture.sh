#!/usr/bin/env bash
# Usage: picture.sh PROGRAM   Plays a game in tmux, and prints the screen as SVG.
set -euo pipefail
folder=$(mktemp -d)
tm() { tmux -u -f /dev/null -S "$folder/tmux" "$@"; }
trap 'tm kill-server; rm -r "$folder"' EXIT
export MASTERMIND_DB=$folder/club.db LANG=C.UTF-8
unset NO_COLOR

printf '%s\n' 'register Núria' 'play --secret 3415' 1122 1344 3526 1355 | "$1" >/dev/null
tm new-session -d -x 80 -y 24 "$1" --lang en --player Núria
for keys in C-l '3415 Enter'; do
    sleep 2
    # shellcheck disable=SC2086 # one word a key
    tm send-keys $keys
done
sleep 1
tm capture-pane -p -e -N | LC_ALL=C awk -f "$(dirname "$0")/svg.awk"
