#!/usr/bin/env bash
# Usage: extract.sh OUT. Writes the template of every text in the files that POTFILES lists.
set -euo pipefail
out=$(realpath "$1")
cd "$(dirname "$0")/.."
export GETTEXTDATADIRS=$PWD/po
common=(--from-code=UTF-8 --add-location=file --add-comments=Translators --package-name=quadrille --output "$out")
labels=(--keyword=title --keyword=about)
# xgettext reads scripts as C, and says so for each.
xgettext "${common[@]}" "${labels[@]}" -k_ -kN_ -kC_:1c,2 -kNC_:1c,2 -kqd_plural:1,2 --files-from po/POTFILES \
    2> >(grep -v 'will try C$' >&2)

# A level is read as XML, which leaves out the labels in its scripts.
scripts=$(mktemp -d)
trap 'rm -r "$scripts"' EXIT
mapfile -t levels < <(grep '\.level\.xml$' po/POTFILES | xargs grep -lE '\b(title|about)\("')
for level in "${levels[@]}"; do
    mkdir -p "$scripts/$(dirname "$level")"
    grep -oE '\b(title|about)\("[^"]*"\)' "$level" >"$scripts/$level"
done
xgettext "${common[@]}" "${labels[@]}" --join-existing --language=C --directory "$scripts" "${levels[@]}"
