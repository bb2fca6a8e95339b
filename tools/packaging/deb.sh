#!/bin/sh
# Usage: deb.sh BUILD VERSION
# Makes a package of what `make deb` has installed in BUILD/deb/debian/mastermind.
# Whoever publishes the package gives their own name and address in DEB_MAINTAINER.
set -eu
umask 022
version=$2
maintainer=${DEB_MAINTAINER:-The mastermind maintainers <maintainers@example.org>}
date=$(date -R -u -d "@${SOURCE_DATE_EPOCH:-$(git log -1 --format=%ct 2>/dev/null || date +%s)}")
service=$(realpath "$(dirname "$0")/service")
cd "$1/deb"
root=debian/mastermind
docs=$root/usr/share/doc/mastermind
set -- $root/usr/games/mastermind $root/usr/lib/mastermind/mastermind-serve

cat >debian/control <<CONTROL
Source: mastermind
Section: games
Priority: optional
Maintainer: $maintainer

Package: mastermind
Architecture: any
Depends: \${shlibs:Depends}, libsqlite3-0 (>= 3.37), adduser, tzdata
Suggests: jq, openssh-server
Description: code-breaking game for terminals and browsers, with a coach
 Mastermind and Bulls and Cows for one player, a family or a class.
 It keeps every game, for high-score tables and move-by-move replays, and has
 a daily puzzle, challenges, duels and a coach that knows perfect play.
 It speaks English, Spanish and Catalan.
 .
 Others join over SSH or in a browser. The web server's systemd service is off
 until it is enabled.
CONTROL
printf '%s\n' "mastermind ($version) unstable; urgency=medium" '' "  * Release $version." '' \
    " -- $maintainer  $date" >debian/changelog
cat >"$docs/copyright" <<COPYRIGHT
Format: https://www.debian.org/doc/packaging-manuals/copyright-format/1.0/

Files: *
Copyright: 2026 The mastermind maintainers
License: GPL-3+
 The GNU General Public License, version 3 or any later one. Its text is in
 /usr/share/common-licenses/GPL-3.
COPYRIGHT

gzip -9n <debian/changelog >"$docs/changelog.gz"
gzip -9n $root/usr/share/man/man6/mastermind.6
strip --remove-section=.comment --remove-section=.note "$@"
install -D -m 644 "$service/mastermind.service" $root/usr/lib/systemd/system/mastermind.service
install -D -m 644 "$service/default" $root/etc/default/mastermind

mkdir $root/DEBIAN
echo /etc/default/mastermind >$root/DEBIAN/conffiles
for script in postinst prerm postrm; do
    install -m 755 "$service/$script.sh" $root/DEBIAN/$script
done
dpkg-shlibdeps "$@"
dpkg-gencontrol -P$root
(cd $root && find usr -type f -exec md5sum {} + | sort -k 2) >$root/DEBIAN/md5sums
find $root -type d -exec chmod 755 {} +
dpkg-deb --root-owner-group --build $root ..
