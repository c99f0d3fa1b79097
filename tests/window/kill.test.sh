# A slime comes up, and a real key kills it.
source "$(dirname "$0")/lib.sh"

mkdir -p "$scratch/assets/tuning"
cp "$here/../tuning.toml" "$scratch/assets/tuning"
launch --room "$here/slime.tmx" --assets "$scratch/assets"
await '.actors[1].state == "attack/wind_up"'
xdotool key space
await '.actors[1].state == "dead"'
await_ticks 2
same "the blow" '[["hero","green",10]]' "$(events 'map(select(.type == "hit" and .to == "green") | [.from, .to, .damage])')"
quit
