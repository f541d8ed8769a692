#!/usr/bin/env bash
# package.sh FOLDER PACKAGE...
# Builds the Debian packages into FOLDER from the files that git knows, and checks them. The build needs the
# PACKAGEs. DEBFULLNAME and DEBEMAIL say who packaged them.
set -euo pipefail
root=$(cd "$(dirname "$0")/.." && pwd)
folder=$1
shift
version=$(sed -n 's/^project(.*VERSION \([0-9.]*\).*/\1/p' "$root/CMakeLists.txt")
packager="${DEBFULLNAME:-The Countertop project} <${DEBEMAIL:-packages@countertop.invalid}>"
source=$folder/source

rm -rf "$folder"
mkdir -p "$source"
git -C "$root" ls-files -z --cached --others --exclude-standard | tar -C "$root" --null -T - -c | tar -C "$source" -x
cd "$source"
cp -r packaging/debian .
needed=$(printf ', %s' "$@")
sed -i "s/@PACKAGER@/$packager/; s/, @BUILD_PACKAGES@/$needed/" debian/control
cat >debian/changelog <<END
countertop ($version) unstable; urgency=medium

  * See CHANGELOG.md in /usr/share/doc/countertop.

 -- $packager  $(git -C "$root" log -1 --format=%cD)
END
dpkg-buildpackage --build=binary --no-sign
cd "$folder"
rm -r "$source"
lintian --fail-on error,warning ./*.changes
