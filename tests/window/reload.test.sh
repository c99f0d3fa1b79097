# Saving a room or the tuning shows in the running game, and a broken save leaves it playing the last good one.
source "$(dirname "$0")/lib.sh"

room="$scratch/my café.tmx"
mkdir -p "$scratch/assets/tuning"
printf '[hero]\nhealth = 5000\n' >"$scratch/assets/tuning/mine.toml"
cp "$here/slime.tmx" "$room"
launch --room "$room" --assets "$scratch/assets" 2>"$scratch/errors"
await '.actors[1].kind == "slime"'
await_ticks 30

sed -i 's/"slime"/"skeleton"/' "$room"
await '.actors[1].kind == "skeleton"'

sed -i 's/"skeleton"/"dragon"/' "$room"
eventually "the fault" grep -q "my café.tmx:5: unknown kind 'dragon'" "$scratch/errors"
await_ticks 10
same "the monster while the map is broken" skeleton "$(now '.actors[1].kind')"

sed -i 's/"dragon"/"bat"/' "$room"
await '.actors[1].kind == "bat"'

printf '[hero]\nhealth = 9000\n' >"$scratch/assets/tuning/mine.toml"
await 'hero.hp > 5000'
quit
