#!/usr/bin/env bash
# Runs a command on a display and a session bus of its own.
set -euo pipefail

for program in xvfb-run dbus-run-session openbox xdotool xclip; do
    if ! command -v "$program" >/dev/null; then
        echo "1..0 # SKIP $program is not installed"
        exit 0
    fi
done

home=$(mktemp -d)
trap 'rm -rf "$home"' EXIT
unset WAYLAND_DISPLAY XDG_CONFIG_HOME XDG_DATA_HOME XDG_STATE_HOME XDG_CACHE_HOME GTK_A11Y NO_AT_BRIDGE GDK_SCALE
export HOME=$home XDG_RUNTIME_DIR=$home GDK_BACKEND=x11 GSETTINGS_BACKEND=memory SDL_AUDIODRIVER=dummy
# Only the programs under test are held to fatal warnings, not the bus and its services.
# xvfb-run picks a free display without a lock, so suites that start together begin far apart.
env -u G_DEBUG xvfb-run --server-num=$((200 + $$ % 5000)) --auto-servernum \
    --server-args='-screen 0 1366x768x24 -nolisten tcp -noreset' \
    dbus-run-session -- bash -c '"$@" >&3 3>&-' bash "$@" 3>&1 1>&2
