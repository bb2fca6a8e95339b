#!/bin/sh
# Makes the service's user and folder. The service is never enabled here, and is restarted only if it runs.
set -e
[ "$1" = configure ] || exit 0

home=/var/lib/mastermind
getent passwd mastermind >/dev/null ||
    adduser --quiet --system --group --no-create-home --home $home mastermind
# systemd would make it, but the owner may want to close sign-up before the first start.
[ -d $home ] || install -d -m 700 -o mastermind -g "$(id -g mastermind)" $home

if [ -n "$2" ] && dpkg --compare-versions "$2" le 1.1.0; then
    cat <<'NOTICE'
mastermind: If players come over SSH, print the sshd block again, or they cannot connect:
    club admin sshd-config | sudo tee /etc/ssh/sshd_config.d/mastermind.conf
    sudo sshd -t && sudo systemctl reload ssh
The other upgrade steps are in /usr/share/doc/mastermind/CHANGELOG.md.
NOTICE
fi

if [ -d /run/systemd/system ]; then
    systemctl --system daemon-reload >/dev/null || true
    deb-systemd-invoke try-restart mastermind.service >/dev/null || true
fi
