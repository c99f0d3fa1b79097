#!/usr/bin/env bash
# Makes the README's pictures again: each from the tick script of its name.
set -euo pipefail
here=$(dirname -- "$(readlink -f -- "$0")")
source "$here/../build.sh"

first_tick=199 last_tick=595 still_tick=190
install_packages imagemagick gifsicle xauth xdotool xvfb
frames=$(mktemp -d)
trap 'rm -rf "$frames"' EXIT

# Every third tick, which is a twentieth of a second: a GIF's delays are whole hundredths.
shots=()
for ((tick = first_tick; tick <= last_tick; tick += 3)); do shots+=(--shot "$tick=$frames/$((10000 + tick)).png"); done
${TELLBLADE:-"$root/game/play.sh"} run "$here/fight.tick" --steady "${shots[@]}"

${TELLBLADE:-"$root/game/play.sh"} run "$here/frame.tick" --steady --shot "$still_tick=$frames/still.png"
convert "$frames/still.png" -scale 200% -strip "$here/frame.png"
# One palette for all frames, so that what stands still is stored once.
convert "$frames"/1*0.png -append +dither -colors 255 -unique-colors "$frames/palette.png"
convert -delay 5 -loop 0 "$frames"/1*.png +dither -remap "$frames/palette.png" \
  -fuzz 3% -layers OptimizeTransparency "$frames/whole.gif"
gifsicle -O3 --lossy=50 "$frames/whole.gif" -o "$here/fight.gif"
wc -c "$here/fight.gif"

# Insight is drawn only in the window.
XDG_DATA_HOME=$frames SDL_AUDIODRIVER=dummy xvfb-run --auto-servernum --server-args='-screen 0 1280x720x24' bash -ec '
  "$0" replay "$1/insight.tick" &
  window=$(xdotool search --sync --onlyvisible --name "^Tellblade$")
  xdotool windowfocus --sync "$window" sleep 2 key Tab End sleep 2
  import -window "$window" -strip "$1/insight.png"
  kill $! && wait' "${TELLBLADE:-$root/game/play.sh}" "$here"
