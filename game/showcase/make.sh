#!/usr/bin/env bash
# Makes the README's pictures again: each from the tick script of its name, or from keys.
set -euo pipefail
here=$(dirname -- "$(readlink -f -- "$0")")
source "$here/../build.sh"

first_tick=199 last_tick=595 still_tick=190
install_packages imagemagick gifsicle x11-apps xauth xdotool xvfb
frames=$(mktemp -d)
trap 'rm -rf "$frames"' EXIT

# Every third tick, which is a twentieth of a second: a GIF's delays are whole hundredths.
shots=()
for ((tick = first_tick; tick <= last_tick; tick += 3)); do shots+=(--shot "$tick=$frames/$((10000 + tick)).png"); done
${TELLBLADE:-"$root/game/play.sh"} run "$here/fight.tick" --steady "${shots[@]}"

${TELLBLADE:-"$root/game/play.sh"} run "$here/frame.tick" --steady --shot "$still_tick=$frames/still.png"
convert "$frames/still.png" -scale 200% -strip "$here/frame.png"

# animate NAME PREFIX DELAY: one palette for all frames, so that what stands still is stored once.
animate() {
  convert "$frames/$2"*0.png -append +dither -colors 255 -unique-colors "$frames/palette.png"
  convert -delay "$3" -loop 0 "$frames/$2"*.png +dither -remap "$frames/palette.png" \
    -fuzz 3% -layers OptimizeTransparency "$frames/whole.gif"
  gifsicle -O3 --lossy=50 "$frames/whole.gif" -o "$here/$1.gif"
  wc -c "$here/$1.gif"
}
animate fight 1 5

# in_a_window SCRIPT: Insight, the puzzles and the Workshop are drawn only there.
in_a_window() {
  XDG_DATA_HOME=$frames SDL_AUDIODRIVER=dummy xvfb-run --auto-servernum --server-args='-screen 0 1280x720x24' \
    bash -ec "$1" "${TELLBLADE:-$root/game/play.sh}" "$here" "$frames"
}

# film NAME FRAMES OPTIONS UNSEEN_KEYS KEYS: ten frames a second. The keys are xdotool's commands.
film() {
  in_a_window '
    "$0" '"$3"' &
    game=$!
    window=$(xdotool search --sync --onlyvisible --name "^Tellblade$")
    xdotool windowfocus --sync "$window" mousemove 1279 0 sleep 1 '"$4"'
    xdotool '"$5"' &
    for ((frame = 1000; frame < 1000 + '"$2"'; ++frame)); do
      xwd -silent -id "$window" -out "$2/'"$1"'$frame.xwd" &
      sleep 0.1
    done
    kill $game && wait'
  mogrify -format png -sample 50% "$frames/$1"*.xwd
  animate "$1" "$1" 10
}

film puzzle 140 '--puzzle after_you' '' \
  'sleep 1.5 key Right sleep 0.9 key Return sleep 0.6 key Right sleep 0.5 key Right sleep 0.9 key Return sleep 2.2 key space'
edit='sleep 1 key Left sleep 0.7 key Return sleep 0.9 key Return sleep 1.1 key Return sleep 0.8 key Escape sleep 0.8'
fight='key space sleep 0.4 keydown Right sleep 1 keyup Right sleep 2 key j sleep 1.3 key --delay 500 j j j'
film workshop 120 '' 'key Down Down Return sleep 0.5 key Return sleep 0.5' "$edit $fight"

in_a_window '
  "$0" replay "$1/insight.tick" &
  window=$(xdotool search --sync --onlyvisible --name "^Tellblade$")
  xdotool windowfocus --sync "$window" sleep 2 key Tab End sleep 2
  import -window "$window" -strip "$1/insight.png"
  kill $! && wait'
