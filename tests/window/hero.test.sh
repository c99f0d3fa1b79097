# Real keys walk the hero eight ways, dash him, and swing his three swings.
source "$(dirname "$0")/lib.sh"

launch --room arena
await '.tick'

walk() { # DIRECTION SIGN_X SIGN_Y KEY...
  local x y
  x=$(now hero.x) y=$(now hero.y)
  xdotool keydown "${@:4}"
  await "hero | .state == \"move\" and .facing == \"$1\" and (.x - $x) * $2 + (.y - $y) * $3 > 1"
  xdotool keyup "${@:4}"
  await 'hero.state == "idle"'
  await_ticks 20 # Longer than a double tap.
}
walk e 1 0 Right
walk w -1 0 a
walk n 0 -1 Up
walk s 0 1 s
walk ne 1 -1 Up Right
walk sw -1 1 s a
walk nw -1 -1 w Left
walk se 1 1 Down d
same "dashes while walking" 0 "$(events 'map(select(.type == "dash")) | length')"

xdotool key --delay 10 Right Right
await_ticks 20
same "dashes from a double tap" 1 "$(events 'map(select(.type == "dash")) | length')"
same "metres dashed" 5 "$(head -n -1 "$trace" | jq -s '
  map(.actors[0]) | (map(.state) | indices("dash")) as $dash | .[$dash[-1]].x - .[$dash[0] - 1].x | . * 100 | round / 100')"

# Each press falls within the swing before it, and is kept.
xdotool key space sleep 0.2 key j sleep 0.3 key space
await_ticks 60
same "the combo" "[1,2,3]" "$(events 'map(select(.type == "swing").step)')"

# Held past the X server's repeat delay, a key still swings once.
xdotool keydown space
await_ticks 70
xdotool keyup space
same "swings after holding the key" 4 "$(events 'map(select(.type == "swing")) | length')"
quit INT
