#!/bin/sh
# Usage: deps.sh GROUP...   Installs the Debian packages that those groups need and the system lacks.
# On other systems it names them. Groups: build, web, test, node, browser, lint, fuzz, coverage,
# package, fresh-root, ci.
set -eu

# Each line: group, package, and a header, command or file that shows that it is there.
needs() {
    cat <<NEEDS
build gcc ${CC:-cc}
build libc6-dev stdio.h
build libsqlite3-dev sqlite3.h
build libreadline-dev readline/readline.h
build libsodium-dev sodium.h
build libjansson-dev jansson.h
build libutf8proc-dev utf8proc.h
build libcsv-dev csv.h
build libminizip-dev minizip/unzip.h
build zlib1g-dev zlib.h
build libexpat1-dev expat.h
build libxlsxwriter-dev xlsxwriter.h
build libqrencode-dev qrencode.h
build gettext msgfmt
build tzdata /usr/share/zoneinfo/Europe/Madrid
web libmicrohttpd-dev microhttpd.h
test curl curl
test openssl openssl
test libcmocka-dev cmocka.h
test libsimde-dev simde/x86/avx512.h
test sqlite3 sqlite3
test jq jq
test tmux tmux
test faketime faketime
test git git
test python3 python3
node nodejs node
node npm npm
browser chromium ${CHROMIUM:-chromium}
lint clang clang
lint clang-format clang-format
lint clang-tidy clang-tidy
lint shellcheck shellcheck
lint flake8 flake8
lint mypy mypy
fuzz clang clang
fuzz libclang-rt-dev libclang_rt
coverage gcovr gcovr
package dpkg-dev dpkg-shlibdeps
fresh-root git git
fresh-root mmdebstrap mmdebstrap
fresh-root debian-archive-keyring /usr/share/keyrings/debian-archive-keyring.gpg
ci lintian lintian
ci binutils readelf
ci zsh zsh
ci fish fish
ci sudo sudo
ci openssh-server /usr/sbin/sshd
ci openssh-client ssh
ci nginx-light /usr/sbin/nginx
ci systemd systemd-analyze
NEEDS
}

# shellcheck disable=SC2086 # CC and CPPFLAGS are lists of words
present() {
    case $1 in
    *.h) echo "#include <$1>" | ${CC:-cc} ${CPPFLAGS:-} ${CFLAGS:-} -E - >/dev/null 2>&1 ;;
    /*) [ -e "$1" ] ;;
    libclang_rt) [ -e "$(clang --print-runtime-dir 2>/dev/null)/libclang_rt.fuzzer-$(uname -m).a" ] ;;
    *) command -v "$1" >/dev/null ;;
    esac
}

missing=$(needs | while read -r group package sign _; do
    case " $* " in *" $group "*) present "$sign" || printf ' %s' "$package" ;; esac
done)
[ -n "$missing" ] || exit 0

echo "Missing packages:$missing" >&2
if ! command -v apt-get >/dev/null; then
    echo "Those are their names on Debian. Install your system's equivalents, then try again." >&2
    exit 1
fi
as_root=
[ "$(id -u)" = 0 ] || as_root=sudo
echo "Installing them with ${as_root:+sudo }apt-get (make deps)." >&2
$as_root apt-get update -qq || echo "Going on with the package lists that there are." >&2
# shellcheck disable=SC2086 # one word a package
$as_root env DEBIAN_FRONTEND=noninteractive apt-get install -y -qq --no-install-recommends $missing
