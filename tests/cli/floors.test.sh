# A floor is a table and its maps.
source "$(dirname "$0")/lib.sh"
needs jq

mkdir -p mine/rooms
{ cat "$root/assets/floors.toml" && printf '[[floor]]\nmusic = "title"\n'; } >mine/floors.toml
refuses "a room to fight in on floor 3" check mine
sed 's/name="floor" type="int" value="."/name="floor" type="int" value="3"/' "$root/assets/rooms/crypt/chapel.tmx" >mine/rooms/third.tmx
exits 0 check mine

mkdir mine/tuning
printf 'hero.health = 100000\nrun.rooms_per_floor = 1\nwarden.health = 10\n' >mine/tuning/short.toml
exits 0 bot --assets mine --json
jq -e '.outcome == "won" and .rooms == 6 and .visits[2].room == "shade.tmx" and .visits[4].room == "third.tmx"' out || fail "the run has no third floor"

script third.tick 'room dungeon' 'carry room third.tmx' 'expect room.floor 3' 'wait 1'
exits 0 run third.tick --assets mine --shot 1=third.png
echo 'doors = 7' >>mine/floors.toml
refuses "door/7/locked" run third.tick --assets mine --shot 1=third.png
echo 'musik = "x"' >>mine/floors.toml
refuses "unknown key 'musik'" check mine/floors.toml
