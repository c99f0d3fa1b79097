# The game is installed, moved, and played from the title, through rebinding a key, into the second room; then
# it is quit and continued. A first room with only a door in it keeps this short.
source "$(dirname "$0")/lib.sh"

cmake --install "$(dirname "$tellblade")" --component game --prefix "$scratch/first place" >/dev/null
mv "$scratch/first place" "$scratch/où je joue"
tellblade="$scratch/où je joue/bin/tellblade"
cd /

launch --assets "$here/short_start"
xdotool key Down Down Down Down Down Return Return Down Down Return i Escape Escape # Options, Keys, and Up becomes I.
eventually "the key saved" grep -q '^up = \["I", "W"\]' "$XDG_DATA_HOME/tellblade/settings.toml"
xdotool key Up Up Up Up Up Return
await 'room.depth == 0'
xdotool keydown i
await 'room.depth == 1'
xdotool keyup i
entrance=$(head -n -1 "$trace" | jq -cs 'map(select(.fixtures[0].depth == 1))[0] | [.fixtures[] | [.kind, .x, .y]]')
xdotool key Escape Up Return # Pause, Quit.
await_exit

launch --assets "$here/short_start"
xdotool key Return Escape # Continue, which comes back paused.
await 'room.depth == 1'
same "the room continued in" "$entrance" "$(head -n 1 "$trace" | jq -c '[.fixtures[] | [.kind, .x, .y]]')"
xdotool key i
await 'hero.facing == "n"'
quit

rm "$scratch/où je joue/share/tellblade/sprites/slime.png"
status=0
"$tellblade" 2>"$scratch/errors" || status=$?
same "the exit code with an asset missing" 2 "$status"
grep -q 'slime.png' "$scratch/errors" || fail "the missing file was not named: $(cat "$scratch/errors")"
