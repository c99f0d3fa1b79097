# window.sh SHOOTER: its real window draws the panel, and obeys the keyboard.
set -euo pipefail
scratch=$(mktemp -d)
game=
trap 'kill $game 2>/dev/null || true; rm -rf "$scratch"' EXIT
cd "$scratch"
export SDL_VIDEODRIVER=x11 ASAN_OPTIONS=detect_leaks=0 # What the X libraries never free is not ours to mend.

# The hero is stunned in this picture, so one leaf is lit as active and two as suspended.
"$1" --picture picture.bmp
od -An -v -tx1 -w3 -j54 picture.bmp >pixels
for blue_green_red in 'a0 dc 5c' 'ff b4 7c'; do
  count=$(grep -c "$blue_green_red" pixels || true)
  ((count > 800)) || { echo "Only $count pixels are $blue_green_red" && exit 1; }
done
# Its rows have guards that are true and guards that are false.
grep -q '6e e8 96' pixels && grep -q '5c 92 ff' pixels || { echo "The panel answers no guards" && exit 1; }

"$1" &
game=$!
xdotool windowfocus --sync "$(xdotool search --sync --onlyvisible --name '^Shooter$')"
# A save starts with how far the hero is from the left wall.
xdotool keydown Left
until [[ $(cut -d' ' -f1 shooter.save 2>/dev/null) == 16 ]]; do
  kill -0 "$game"
  xdotool key F5 sleep 0.2
done
xdotool keyup Left key Escape
wait "$game"
