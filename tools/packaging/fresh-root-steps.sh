#!/usr/bin/env bash
# Usage: fresh-root-steps.sh FOLDER RELEASE MIRROR
# What fresh-root.sh runs, as root, in namespaces of its own. It makes two systems in FOLDER: one
# to build in, and a bare one for the package, where a dependency that was left out would show.
# shellcheck disable=SC2317 # check calls its functions by name
set -euo pipefail
[ $$ = 1 ] || { echo 'Run make fresh-root instead: this mounts, and never unmounts.' >&2 && exit 2; }
trap 'exit 130' INT TERM HUP # which process 1 would otherwise ignore
umask 022
cd "$1"
release=$2 mirror=$3

# Usage: inside SYSTEM USER SCRIPT
inside() {
    env -i PATH=/usr/sbin:/usr/bin:/sbin:/bin DEBIAN_FRONTEND=noninteractive \
        chroot "$1" runuser --login --whitelist-environment=DEBIAN_FRONTEND "$2" -c "set -e; $3" </dev/null
}

# The terminals are new ones, and of this machine's devices only the harmless are shared.
mount_system() {
    mount --bind "$1" "$1" # a mount point, so that the hosting test can make its own mounts private
    mount -t proc proc "$1/proc"
    mount -t tmpfs -o mode=755 dev "$1/dev"
    mkdir "$1/dev/pts"
    mkdir -m 1777 "$1/dev/shm"
    mount -t devpts -o newinstance,ptmxmode=666,mode=620,gid=5 devpts "$1/dev/pts"
    cp -a /dev/{null,zero,full,random,urandom,tty,fd,stdin,stdout,stderr} "$1/dev"
    ln -s pts/ptmx "$1/dev/ptmx"
}

results=()
status=0
# Usage: check NAME COMMAND...   A failure is noted, and the other checks still run.
check() {
    local began=$SECONDS verdict='ok  '
    echo "== $1"
    "${@:2}" || { verdict=FAIL status=1; }
    results+=("$verdict  $1 ($((SECONDS - began)) s)")
}

game="printf '%s\n' 'register Núria' 'play --secret 1234' 1122 1234"

run_and_play() { inside builder player "cd mastermind; $game | make run | grep 'Solved in 2 guesses'"; }

# Usage: serves SYSTEM USER COMMAND   The command must start a server, which must have its pages in Catalan.
serves() {
    local server url='' found=0
    inside "$1" "$2" "echo \$\$; $3" >server.out &
    server=$!
    while [ -z "$url" ] && kill -0 "$server" 2>/dev/null; do
        sleep 1
        url=$(grep -m 1 -oE 'http://127.0.0.1:[0-9]+' server.out || true)
    done
    [ -n "$url" ] || return
    inside builder player "curl -fsS -H 'Accept-Language: ca' $url/rules | grep -c '>Regles<'" || found=$?
    kill "$(head -n 1 server.out)"
    wait "$server" || true # make reports the signal as a failure
    rm server.out
    return "$found"
}

# No systemd runs here, so this is the service's user and folder without its sandbox.
serve_from_package() {
    [ ! -L bare/etc/systemd/system/multi-user.target.wants/mastermind.service ] &&
        serves bare root 'exec setpriv --reuid mastermind --regid mastermind --clear-groups \
            /usr/games/mastermind --db /var/lib/mastermind/mastermind.db serve --listen 127.0.0.1:0'
}

install_package() {
    cp builder/home/player/mastermind/build/mastermind_*.deb bare/tmp &&
        inside bare root 'apt-get update -qq; apt-get install -y -qq /tmp/mastermind_*.deb >/dev/null'
}

test_hosting() {
    inside builder root 'apt-get install -y -qq --no-install-recommends openssh-server openssh-client >/dev/null
        cd ~player/mastermind; CI=1 tests/run.sh build test-hosting'
}

maker=debian components=main
[[ $mirror != *ubuntu* ]] || maker=ubuntu components='main universe'
echo "== $release, from $mirror"
mmdebstrap --quiet --mode=root --variant=minbase --include=apt --aptopt="$PWD/apt.conf" \
    --keyring="/usr/share/keyrings/$maker-archive-keyring.gpg" "$release" bare "deb $mirror $release $components"
printf '#!/bin/sh\nexit 101\n' >bare/usr/sbin/policy-rc.d # no package may start a server
chmod +x bare/usr/sbin/policy-rc.d
printf '127.0.0.1 localhost %s\n' "$(uname -n)" | cat - /etc/hosts >bare/etc/hosts
cp -a bare builder
for system in bare builder; do
    mount_system $system
    inside $system root 'useradd --create-home player'
done

# All that the README takes for granted: a clone, make, and a user who may use sudo. curl stands
# in for a browser.
install -m 644 source.bundle builder/tmp
inside builder root 'apt-get update -qq; apt-get install -y -qq --no-install-recommends git make sudo curl >/dev/null
    echo "player ALL=(ALL) NOPASSWD: ALL" >/etc/sudoers.d/player'
inside builder player 'git -c advice.detachedHead=false clone -q /tmp/source.bundle mastermind'

check 'make run' run_and_play
check 'make web' serves builder player 'cd mastermind; exec make web LISTEN=127.0.0.1:0'
check 'make deb' inside builder player 'cd mastermind; make deb'
check 'install the package' install_package
check 'play from the package' inside bare player "$game | mastermind --lang ca | grep 'Resolt en 2 intents'"
check 'serve from the package' serve_from_package
check 'make test' inside builder player 'cd mastermind; make test'
check 'host over SSH' test_hosting

echo "== $release"
printf '%s\n' "${results[@]}"
exit $status
