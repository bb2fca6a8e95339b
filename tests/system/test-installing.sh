#!/usr/bin/env bash
# Installs from a clone and from the package, removes the build tree, and plays and serves from another folder.
# shellcheck source=tests/web/lib.sh
. "$(dirname "$0")/../web/lib.sh"
! grep -q '__asan_init\|__gcov' "$PROGRAM" || skip 'it makes a build of its own, so once is enough'
git -C "$ROOT" rev-parse HEAD >/dev/null 2>&1 || skip 'this is not a git checkout'
unset CC CFLAGS BUILD HARDENING

# Usage: has COMMAND   In CI nothing may be left out.
has() { command -v "$1" >/dev/null || { [ -z "${CI:-}" ] || fail "CI must install $1" && false; }; }

plays() {
    lines 'register Pau' 'play --secret 1234' 1234 | (cd / && "$1" --db "$SCRATCH/$2.db" --lang ca) | grep -q 'Resolt en 1 intent' ||
        fail "$1 does not play in Catalan"
}

serves() {
    PROGRAM=$1 start_server
    web /rules -H 'Accept-Language: ca' | grep -c '>Regles<' >/dev/null || fail "$1 does not serve in Catalan"
    stop_server
}

verify_unit() {
    systemd-analyze verify --man=no ./mastermind.service >verify.log 2>&1 || fail "$(cat verify.log)"
    same '' "$(grep mastermind verify.log)" # an unknown setting is only a warning
}

# The unit names the program by its installed path, so it is checked in a copy that names the unpacked one.
check_service() {
    sed "s|=/usr/games/|=$SCRATCH/unpacked/usr/games/|" unpacked/usr/lib/systemd/system/mastermind.service >mastermind.service
    systemd-analyze security --offline=true --threshold=20 ./mastermind.service >security.log 2>&1 ||
        fail "$(tail -n 1 security.log)"
    verify_unit
    mkdir mastermind.service.d # for the additions that the manual gives
    sed -n '/^\[Service]$/,/^[^[A-Z]/p' "$ROOT/docs/hosting.md" | grep '^[[A-Z]' >mastermind.service.d/manual.conf
    grep -q User= mastermind.service.d/manual.conf || fail 'the manual has no additions to the unit'
    verify_unit
}

git -c safe.directory='*' clone -q "file://$ROOT" clone || fail 'clone'
build() { make -C clone -j "$(nproc)" CFLAGS=-O0 CPPFLAGS="-I$SCRATCH/headers" "$@" >make.log 2>&1 || fail "$(tail make.log)"; }

# Without the HTTP library the shell is installed all the same.
mkdir headers && echo '#error not installed' >headers/microhttpd.h
build install PREFIX="$SCRATCH/plain"
rm headers/microhttpd.h
plays "$SCRATCH/plain/bin/mastermind" plain
same '' "$(find plain -name mastermind-serve)"
plain/bin/mastermind serve 2>&1 | grep -q 'Install libmicrohttpd-dev' || fail 'serve does not say what to install'

build install PREFIX="$SCRATCH/prefix"
build install DESTDIR="$SCRATCH/staged" && build uninstall DESTDIR="$SCRATCH/staged"
same '' "$(find staged -type f)"
build dist
tar -tzf clone/build/mastermind-*.tar.gz | grep -c /Makefile >/dev/null || fail 'dist'
if has dpkg-shlibdeps; then build deb && mv clone/build/*.deb package.deb; fi
rm -rf clone

mv prefix moved
plays "$SCRATCH/moved/bin/mastermind" installed
serves "$SCRATCH/moved/bin/mastermind"
for file in moved/bin/mastermind moved/lib/mastermind/mastermind-serve; do
    readelf -d $file | grep -q 'FLAGS_1.*NOW PIE' || fail "$file is not hardened"
done
! readelf -d moved/bin/mastermind | grep -q 'microhttpd' || fail "the shell loads the server's libraries"
if [ -e package.deb ]; then
    dpkg-deb -x package.deb unpacked
    plays "$SCRATCH/unpacked/usr/games/mastermind" packaged
    serves "$SCRATCH/unpacked/usr/games/mastermind"
    dpkg-deb -f package.deb Depends | grep -q 'libcsv.*libmicrohttpd.*libqrencode.*libsodium.*libsqlite3-0 (>= 3.37)' || fail 'dependencies'
    same '' "$(find unpacked -name '*.wants')"
    if has systemd-analyze; then check_service; fi
    if has lintian; then lintian --fail-on error package.deb || fail 'lintian'; fi
fi

share=$SCRATCH/moved/share
usages=$(mastermind --json help | jq -er '.commands[].usage') || fail 'no command was listed'
while read -r usage; do
    grep -qxF "\\&$usage" "$share/man/man6/mastermind.6" || fail "the man page lacks $usage"
done <<<"${usages//-/\\-}"

# Usage: in_bash LINE, in_fish LINE, in_zsh LINE   What each offers at the end of the line.
in_bash() {
    # shellcheck disable=SC1091 # it was just installed
    . "$share/bash-completion/completions/mastermind"
    read -ra COMP_WORDS <<<"$1"
    COMP_CWORD=$((${#COMP_WORDS[@]} - 1))
    _mastermind
    lines "${COMPREPLY[@]}"
}
in_fish() { fish -c "source $share/fish/vendor_completions.d/mastermind.fish; complete -C '$1'"; }
in_zsh() {
    zsh -fc 'compadd() { shift; print -l -- ${(M)@:#$PREFIX*} }; words=(${=1}) CURRENT=$#words PREFIX=$words[-1]
             complete() { source $1 }; complete $2' zsh "$1" "$share/zsh/site-functions/_mastermind"
}
for shell in bash fish zsh; do
    has $shell || continue
    same 'scores' "$("in_$shell" 'mastermind --db x sco')"
    same 'ratings rematch' "$("in_$shell" 'mastermind duel r' | sort | xargs)"
    same 'super' "$("in_$shell" 'mastermind --json play su')"
    same '--period' "$("in_$shell" 'mastermind scores super --pe')"
    same 'week' "$("in_$shell" 'mastermind scores --period w')"
done
