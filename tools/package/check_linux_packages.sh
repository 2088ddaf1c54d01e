#!/usr/bin/env bash
# Validate the .deb, install it, play it and remove it; then try the portable archive. As root, from the top folder:
#   bash tools/package/check_linux_packages.sh [PYTHON]
set -euo pipefail
python=${1:-.venv/bin/python}
version=$("$python" -c 'import tek; print(tek.__version__)')
launcher=$("$python" -c 'from tools.package.product import APP_ID; print(APP_ID)').desktop
deb=dist/packages/tek-game_${version}_$(dpkg --print-architecture).deb
archive=dist/packages/tek-$version-linux-$(uname -m).tar.gz

fail() {
  echo "FAILED  $1" >&2
  exit 1
}

if dpkg --status tek-game >/dev/null 2>&1; then
  fail "tek-game is installed already, and this check would remove it"
fi
scratch=$(mktemp -d)
trap 'rm -rf "$scratch"; dpkg --purge tek-game >/dev/null 2>&1' EXIT

lintian --allow-root --fail-on error,warning "$deb"
dpkg-deb --extract "$deb" "$scratch/deb"
desktop-file-validate "$scratch"/deb/usr/share/applications/*.desktop
appstreamcli validate-tree --no-net "$scratch/deb"
echo "ok      lintian, desktop-file-validate and appstreamcli"

dpkg --install "$deb" >/dev/null
grep -q ':application/x-tek-game:\*\.tek$' /usr/share/mime/globs2 || fail "*.tek has no file type"
grep -qF "application/x-tek-game=$launcher" /usr/share/applications/mimeinfo.cache ||
  fail "the file type does not open with the game"
launched=$(sed -n 's/^Exec=\(.*\) %f$/\1/p' "/usr/share/applications/$launcher")
"$python" -m tools.package.check_executable "$launched"
dpkg --purge tek-game >/dev/null
[ ! -e /usr/lib/tek-game ] || fail "removing the package left its folder"
echo "ok      installed, played and removed"

tar -xzf "$archive" -C "$scratch"
TEK_HOME=$scratch/home "$scratch/tek/tek" check >/dev/null
echo "ok      the portable archive"
