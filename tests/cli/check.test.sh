source "$(dirname "$0")/lib.sh"

exits 0 check "$root/assets" "$root/tests/unit/screens/version_1"
holds out " ok, 0 with faults"

mkdir empty broken
refuses "empty:1: this folder holds no file" check empty
refuses "README.md:1: this is not a map" check "$root/assets/README.md"
refuses "nothing:1: there is no such file or folder" check nothing

# One of each kind. No fault may hide another.
sed 's/"spawn"/"spwan"/' "$root/tests/window/slime.tmx" >broken/room.tmx
echo '{"orientation": "isometric", "tilewidth": 32, "meta": 1}' >broken/map.json
echo '<tileset tilewidth="8" tileheight="8" tilecount="1"><image source="gone.png"/></tileset>' >broken/set.tsx
echo '{"frames": [], "meta": {}}' >broken/sheet.json
echo 'hero.speed = nan' >broken/tuning.toml
echo 'vsink = true' >broken/settings.toml
echo 'version = 2' >broken/records.toml
sed 's/health 63/health 93/' "$root/tests/unit/screens/version_1/run.toml" >broken/run.toml
script broken/script.tick 'expect hero.x 0' 'spawn slime 50 0'
for kind in png wav ogg; do echo text >"broken/file.$kind"; done
exits 2 check broken "$root/assets/icon.png"
holds out "1 ok, 12 with faults"
holds err "room.tmx:5: unknown object class 'spwan'" isometric gone.png "sheet.json:1: the sheet has no frames" \
  "tuning.toml:1: hero.speed must be" "the nearest is 'vsync'" "records.toml:1: this is from a newer" "its checksum" \
  "script.tick:3: 50 0 is outside" "file.png:1: cannot read" "file.wav:1: cannot be read" "file.ogg:1: cannot be read"

# A script is checked under the rules that it would run under.
mkdir -p wide/tuning
echo 'run.arena_side = 200' >wide/tuning/arena.toml
exits 0 check --assets wide broken/script.tick
