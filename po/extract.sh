#!/usr/bin/env bash
# Usage: extract.sh OUT [DEPFILE]. Writes the template of every marked text in the source.
set -euo pipefail
out=$(realpath "$1")
depfile=$(realpath "${2:-/dev/null}")
cd "$(dirname "$0")/.."
tops=(core game editor data)
marked='\b(N?C?_|qd_plural|title|about)\(\s*("|$)|translatable=|<(title|summary|comment)>|^Comment='
mapfile -t files < <(grep -rlE --include='*.'{c,h,ui,xml,in,clock,blast,woods,script} "$marked" "${tops[@]}" | LC_ALL=C sort)
# Any file may gain a text, and any folder a file.
find "${tops[@]/#/$PWD/}" | sed 's/[ #]/\\&/g' | tr '\n' ' ' | sed "s|^|$1: |" >"$depfile"
export GETTEXTDATADIRS=$PWD/po
common=(--from-code=UTF-8 --add-location=file --add-comments=Translators --package-name=quadrille --output "$out")
labels=(--keyword=title --keyword=about)
# xgettext reads scripts as C, and says so for each.
xgettext "${common[@]}" "${labels[@]}" -k_ -kN_ -kC_:1c,2 -kNC_:1c,2 -kqd_plural:1,2 "${files[@]}" \
    2> >(grep -v 'will try C$' >&2)

# A level or a project is read as XML, which leaves out the labels in its scripts.
scripts=$(mktemp -d)
trap 'rm -r "$scripts"' EXIT
mapfile -t levels < <(printf '%s\n' "${files[@]}" | grep -E '\.(level|project)\.xml$' | xargs grep -lE '\b(title|about)\("')
for level in "${levels[@]}"; do
    mkdir -p "$scripts/$(dirname "$level")"
    grep -oE '\b(title|about)\("[^"]*"\)' "$level" >"$scripts/$level"
done
xgettext "${common[@]}" "${labels[@]}" --join-existing --language=C --directory "$scripts" "${levels[@]}"

# What scripts say, and what they say until the designer gives them a text.
speech='(\bsay|\bproperty \S+ =) "[^"]+"'
mapfile -t speakers < <(grep -rlE "$speech" data/scripts data/levels | LC_ALL=C sort)
for speaker in "${speakers[@]}"; do
    mkdir -p "$scripts/$(dirname "$speaker")"
    grep -oE "$speech" "$speaker" | sed -E 's/^[^"]*(".*")$/title(\1)/' >"$scripts/$speaker"
done
xgettext "${common[@]}" "${labels[@]}" --join-existing --language=C --directory "$scripts" "${speakers[@]}"
