#!/usr/bin/env bash
# Usage: list-resources.sh OUT DEPFILE FOLDER... Writes the list for glib-compile-resources of every file in those
# folders of data/.
set -euo pipefail
out=$1
depfile=$2
shift 2
data=$(cd "$(dirname "$0")" && pwd)

# A folder changes when it gains or loses a file.
find "${@/#/$data/}" -type d | sed 's/[ #]/\\&/g' | tr '\n' ' ' | sed "s|^|$out: |" >"$depfile"
{
    echo '<gresources><gresource prefix="/app/quadrille">'
    # Not what an editor leaves behind. GTK looks for icons by their size and context.
    (cd "$data" && find "$@" -type f ! -name '.*' ! -name '*~') | LC_ALL=C sort | sed -E '
        s/&/\&amp;/g; s/</\&lt;/g; s/"/\&quot;/g
        s|^icons/(.+/.+)|<file alias="icons/scalable/\1">&</file>|; t
        s|^icons/(.+)|<file alias="icons/scalable/apps/\1">&</file>|; t
        s|.+|<file>&</file>|'
    echo '</gresource></gresources>'
} >"$out"
