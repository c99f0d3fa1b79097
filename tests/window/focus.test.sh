# Losing focus pauses the game and lets go of the keys, and resizing it does no harm.
source "$(dirname "$0")/lib.sh"

is_paused() {
  local before
  before=$(now .tick)
  sleep 0.4
  [[ $(now .tick) == "$before" ]]
}

launch --room arena
xdotool windowsize --sync "$window" 1001 613
xdotool keydown Right
await 'hero.state == "move"'
xdotool windowfocus "$(xdotool search --maxdepth 0 --name '')"
xdotool mousemove 1279 719
eventually "a pause" is_paused
xdotool keyup Right
paused_at=$(now .tick)

xdotool windowfocus --sync "$window"
eventually "the pause hold" is_paused
xdotool key Escape
await ".tick > $paused_at + 5"
same "the hero after the pause" idle "$(now hero.state)"
quit
