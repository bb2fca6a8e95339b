#!/bin/sh
# Makes the service's user and folder. The service is never enabled here, and is restarted only if it runs.
set -e
[ "$1" = configure ] || exit 0

home=/var/lib/mastermind
getent passwd mastermind >/dev/null ||
    adduser --quiet --system --group --no-create-home --home $home mastermind
# systemd would make it, but the owner may want to close sign-up before the first start.
[ -d $home ] || install -d -m 700 -o mastermind -g "$(id -g mastermind)" $home

if [ -d /run/systemd/system ]; then
    systemctl --system daemon-reload >/dev/null || true
    deb-systemd-invoke try-restart mastermind.service >/dev/null || true
fi
