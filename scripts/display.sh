# shellcheck shell=bash
# Plays the real game on a virtual display, with a profile in the folder `$work`, which is removed at the end.

need_desktop
need_packages xvfb xdotool

work=$(mktemp -d)
trap 'kill $(jobs -p); rm -rf "$work"' EXIT
mkfifo "$work/display"
Xvfb -displayfd 1 -noreset -screen 0 1280x720x24 >"$work/display" &
read -r display <"$work/display"
export DISPLAY=:$display LIGHTBOX_DATA_DIR=$work/profile
unset WAYLAND_DISPLAY

# launch BUILD ARGUMENT...: starts the game, as the process `$game`.
launch() {
    "$@" &
    game=$!
    xdotool search --sync --onlyvisible --name '^Light Box' windowfocus
    sleep 5
}
quit() {
    kill "$game"
    wait "$game" || true
}
click() { xdotool mousemove "$1" "$2" click 1; }
