source "$(dirname "$0")/lib.sh"

exits 0 check "$root/assets" "$root/tests/unit/screens/version_1"
holds out " ok, 0 with faults"
[[ ! -s err ]] || fail "the built-in files have warnings"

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
echo 'version = 3' >broken/records.toml
sed 's/health 63/health 93/' "$root/tests/unit/screens/version_1/run.toml" >broken/run.toml
script broken/script.tick 'expect hero.x 0' 'spawn slime 50 0'
for kind in png wav ogg; do echo text >"broken/file.$kind"; done
exits 2 check broken "$root/assets/icon.png"
holds out "1 ok, 12 with faults"
holds err "room.tmx:5: unknown object class 'spwan'" isometric gone.png "sheet.json:1: the sheet has no frames" \
  "tuning.toml:1: hero.speed must be" "the nearest is 'vsync'" "records.toml:1: this is from a newer" "its checksum" \
  "script.tick:3: 50 0 is outside" "file.png:1: cannot read" "file.wav:1: cannot be read" "file.ogg:1: cannot be read"

# Every fault of a file comes in one run, and what merely has no effect is no failure.
printf '%s\n' 'hero.speed = -1' 'hero.helth = 1' >two.toml
exits 2 check two.toml
holds err "two.toml:1: hero.speed" "two.toml:2: unknown key"
holds out "0 ok, 1 with faults"
sed 's|</objectgroup>|<object/><object/>&|' "$root/tests/window/slime.tmx" >note.tmx
exits 0 check note.tmx
holds err "warning: this object has no class, so it has no effect (2 times)"
holds out "1 ok, 0 with faults, 1 warning"

# A room or a sheet's JSON may be copied to an overlay without the files that it names.
mkdir -p mine/rooms mine/sprites
cp "$root/assets/rooms/starter.tmx" mine/rooms/
cp "$root/assets/sprites/hero.json" mine/sprites/
exits 0 check mine
exits 0 map mine/rooms/starter.tmx --png starter.png
sed -i 's/"size":{"w":/&1/' mine/sprites/hero.json
refuses "put it beside this file, as hero.png" check mine

# A script is checked under the rules that it would run under.
mkdir -p wide/tuning
echo 'run.arena_side = 200' >wide/tuning/arena.toml
exits 0 check --assets wide broken/script.tick

# A translation's unknown key is a warning, and its wrong placeholder is a fault.
mkdir -p translated/text
echo '{"pause.resum": "Weiter"}' >translated/text/de.json
exits 0 check translated
echo '{"pause.seed": "{sead}"}' >translated/text/de.json
refuses "de.json:1: unknown placeholder 'sead'" check translated
