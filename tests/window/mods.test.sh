# A fight in a zipped mod of the Workshop's is shown again where there is no such mod.
source "$(dirname "$0")/lib.sh"
needs zip

mkdir -p "$scratch"/toad/{monsters,rooms}
printf "# Made in Tellblade's Workshop\nlike = 'brute'\n" >"$scratch/toad/monsters/toad.toml"
sed 's/"slime"/"toad"/' "$here/slime.tmx" >"$scratch/toad/rooms/pond.tmx"
(cd "$scratch" && zip -qrm toad.zip toad)

launch --assets "$scratch/toad.zip" --room "$scratch/toad.zip/rooms/pond.tmx" --record "$scratch/fight.tick"
await '.actors[1].kind == "toad"'
await_ticks 30
quit INT
played=$(wc -l <"$trace")
rm "$trace" "$scratch/toad.zip"

"$tellblade" replay "$scratch/fight.tick" --trace "$trace" &
game=$!
eventually "the replay load" test -e "$trace"
xdotool windowfocus --sync "$(xdotool search --sync --onlyvisible --name '^Tellblade$' | tail -n 1)"
save_a_moment_at_the_end() {
  xdotool key End F10
  moments=("$XDG_DATA_HOME"/*/moments/*.tick)
  (($("$tellblade" run "${moments[-1]}" --trace - | wc -l) == played))
}
eventually "a moment that passes" save_a_moment_at_the_end
same "the moment's room" "room mod:toad/rooms/pond.tmx" "$(grep '^room' "${moments[-1]}")"
quit INT
