#!/usr/bin/env bash
# Usage: run.sh BUILD SECONDS TARGET. Finds are left in BUILD/finds; one that is mended belongs in tests/fuzz/cases/TARGET.
set -euo pipefail
here=$(cd "$(dirname "$0")" && pwd)
root=$here/../..
build=$1 seconds=$2 target=$3
corpus=$build/corpus/$target
mkdir -p "$corpus" "$build/finds"
case $target in
level) cp "$root"/data/levels/*/*.level.xml "$root"/data/scripts/templates/*.xml "$root"/tests/samples/*.level.xml "$corpus" ;;
tiled) cp "$root"/tests/samples/*.tmx "$corpus" ;;
pack) cp "$root"/tests/samples/*.pack.xml "$corpus" ;;
script) cp "$root"/data/scripts/*.clock "$root"/data/scripts/pieces/common/* "$root"/data/scripts/pieces/*/*.{blast,woods,clock} "$corpus" ;;
replay) cp "$root"/tests/samples/*.xml "$root"/data/levels/*/01*.xml "$corpus" ;;
esac
# GLib never frees its old tables of interned names, which a stream of scripts keeps outgrowing.
[ "$target" != script ] || export ASAN_OPTIONS=detect_leaks=0
status=0
QD_FUZZ=$target G_SLICE=always-malloc UBSAN_OPTIONS=halt_on_error=1:print_stacktrace=1 \
    "$build/tests/quadrille-fuzz" "$corpus" "$here/cases/$target" -max_total_time="$seconds" -max_len=8192 -timeout=30 \
    -artifact_prefix="$build/finds/$target-" -print_final_stats=1 >"$build/$target.log" 2>&1 || status=$?
echo "$target: $(grep -E '^Done|^SUMMARY' "$build/$target.log" | head -n 1)"
exit "$status"
