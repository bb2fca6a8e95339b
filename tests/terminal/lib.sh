# shellcheck shell=bash
# Sourced by the tests that sit at a real terminal, which tmux provides.

# shellcheck source=tests/lib.sh
. "$(dirname "${BASH_SOURCE[0]}")/../lib.sh"

tm() { tmux -u -f /dev/null -S "$SCRATCH/tmux" "$@"; }

# LeakSanitizer can spin for ever in a program that is ending while its terminal goes away.
close_terminals() {
    local pane
    if grep -q __asan_init "$PROGRAM"; then
        for pane in $(tm list-panes -a -F '#{pane_pid}'); do kill -KILL -- "-$pane" || true; done
    fi
    tm kill-server || true
}
CLEANUP='close_terminals 2>/dev/null'
tm new-session -d -s keeper

# Usage: start NAME ARGUMENTS   Opens a terminal, COLS wide, that the other helpers then use.
# When the program ends it shows its status, and whether the terminal was put back.
start() {
    PANE=$1
    cat >"$PANE.sh" <<SCRIPT
trap : INT
before=\$(stty -g)
${BEFORE:-} sh -c 'echo \$\$ >$PANE.pid; exec "\$@"' - "$PROGRAM" ${*:2}
status=\$?
[ "\$(stty -g)" = "\$before" ] && echo "ended \$status, terminal restored"
exec sleep 300
SCRIPT
    tm new-session -d -s "$PANE" -x "${COLS:-80}" -y 24 -c "$SCRATCH" "exec bash $PANE.sh"
}

# shellcheck disable=SC2120 # the tests pass options
screen() { tm capture-pane -p -t "$PANE" "$@"; }
press() { tm send-keys -t "$PANE" "$@"; }
write() { press -l -- "$1"; }
enter() { write "$1" && press Enter; }

# Usage: eventually COMMAND...   Waits for it to succeed.
eventually() {
    for _ in {1..400}; do
        "$@" && return
        sleep 0.05
    done
    screen >&2
    fail "never true: $*"
}

shows() { screen | grep -F -- "$1" >/dev/null; }
hides() { screen >/dev/null && ! shows "$1"; }
see() { eventually shows "$1"; }
never_see() { hides "$1" || { screen >&2 && fail "should not show: $1"; }; }

last_line_is() { [ "$(screen | grep . | tail -n 1)" = "$1" ]; }
prompt() { eventually last_line_is "$1"; }

# Usage: reply QUESTION ANSWER   Waits until the question is on the last line.
asks() { screen | grep . | tail -n 1 | grep -F -- "$1" >/dev/null; }
reply() { eventually asks "$1" && enter "$2"; }

is_gone() { ! kill -0 "$1" 2>/dev/null || grep -qs '^State:.Z' "/proc/$1/status"; }
