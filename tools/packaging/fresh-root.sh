#!/usr/bin/env bash
# Usage: fresh-root.sh RELEASE   Tries the committed source in a new Debian system, then removes that.
# RELEASE is a number or a code name. MIRROR names the archive; by default it is this system's own.
# For Ubuntu, give its code name and its archive, and have its keyring installed.
set -euo pipefail
cd "$(dirname "$0")/../.."

refuse() {
    echo "$*" >&2
    exit 2
}

case ${1:-} in
12) release=bookworm ;;
13) release=trixie ;;
14) release=forky ;;
'' | *[!a-z]*) refuse 'Give RELEASE=12, 13 or 14, or a code name such as trixie.' ;;
*) release=$1 ;;
esac

# shellcheck disable=SC2016 # apt expands it
mirror=${MIRROR:-$(apt-get indextargets --format '$(REPO_URI)' 'Label: Debian' | sed -n 1p)}
[ -n "$mirror" ] || refuse 'apt knows no Debian archive here. Run apt-get update, or give MIRROR=URL.'
git diff --quiet HEAD || echo 'Changes that are not committed are left out.' >&2

as_root=()
[ "$(id -u)" = 0 ] || as_root=(sudo)
# Not /tmp, which is often small, or mounted without devices.
work=$(mktemp -d "${TMPDIR:-/var/tmp}/mastermind-root.XXXXXX")
trap '"${as_root[@]}" rm -rf --one-file-system "$work"' EXIT

git bundle create --quiet "$work/source.bundle" HEAD
# The new system reaches the archive as this one does.
(umask 077 && apt-config dump | sed -nE '/^Acquire::(https?::|Check-|Retries)/Ip' >"$work/apt.conf")

# Every mount and process is made inside these namespaces, and ends with them, however the run ends.
# So the removal above never sees a mount.
"${as_root[@]}" unshare --mount --pid --fork --kill-child --mount-proc \
    tools/packaging/fresh-root-steps.sh "$work" "$release" "$mirror"
