#!/usr/bin/env bash
# Usage: build-deb.sh BUILD. Makes a Debian package in a build folder whose prefix is /usr, and prints its path.
set -euo pipefail
build=$1
stage=$build/stage
version=$(meson introspect --projectinfo "$build" | python3 -c 'import json, sys; print(json.load(sys.stdin)["version"])')
architecture=$(dpkg --print-architecture)
rm -rf "$stage"
umask 022
meson install -C "$build" --strip --quiet --destdir "$stage" >&2
install -D -m 644 "$(dirname "$0")/../LICENSE" "$stage/usr/share/doc/quadrille/copyright"
gzip -9n "$stage"/usr/share/man/man6/*

# dpkg-shlibdeps works only beside a debian/control, though it needs nothing from it.
mkdir -p "$build/debian" "$stage/DEBIAN"
touch "$build/debian/control"
libraries=$(cd "$build" && dpkg-shlibdeps -O stage/usr/bin/* | sed 's/^shlibs:Depends=//')
cat >"$stage/DEBIAN/control" <<END
Package: quadrille
Version: $version
Architecture: $architecture
Maintainer: The Quadrille authors
Section: games
Priority: optional
Installed-Size: $(du -sk "$stage/usr" | cut -f 1)
Depends: $libraries, librsvg2-common, adwaita-icon-theme, shared-mime-info
Description: four games and their level editor
 A bomb arena, a defence game, a platformer and the card game Briscola, with
 an editor that plays a level and says what is wrong with it.
END
package=$build/quadrille_${version}_$architecture.deb
dpkg-deb --root-owner-group --build "$stage" "$package" >&2
echo "$package"
