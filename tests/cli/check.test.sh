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
echo 'version = 4' >broken/records.toml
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

# Every fault of a monster file comes once, and none brings another with it.
mkdir -p faulty/monsters
cat >faulty/monsters/toad.toml <<'END'
tint = "red"
helth = 5
far = 3
rows = [
  { from = "idle", to = "walk", when = "has_targt and within(far)" },
  { from = ["wlak", "idel"], to = "bite", after = -1 },
  { from = "bite", to = "call", on = "dnoe" },
  { from = "call", to = "spit", on = "done", history = "deep" },
  { from = "walk", to = "idle", on = "struck", after = 5 },
]
[states]
idle = { clip = "stnad" }
walk = { do = "close_inn", pace = 2, clip = "wlak" }
bite = { attack = "cone", tell_ticks = 3, damage = "fang" }
call = { do = "summon", kinds = ["slim", "batt"] }
spit = { attack = "shot", missile = "stone" }
lost = {}
END
echo 'like = "toad"
speed = -1' >faulty/monsters/heir.toml
exits 2 check faulty
holds err "toad.toml:1: tint" ":2: nothing uses" ":5: unknown sense" "'wlak'; it can be idle" "'idel'" ":6: delay" \
  ":7: unknown event" ":8: toad" ":9: toad" ":12: unknown clip" ":13: unknown verb" ":13: unknown clip" \
  ":14: bite.tell_ticks" "unknown number 'fang'" "'slim'" "'batt'" ":16: unknown missile" ":16: spit comes to an end" \
  ":17: the state lost" "heir.toml:2: speed"
(($(wc -l <err) == 20)) || fail "there are 20 faults"

printf '%s\n' 'horde = ["btt"]' '[cost]' 'bat = 0' 'slim = 1' '[[mix]]' 'front = ["bat", "brute"]' 'bak = 1' >waves.toml
printf '%s\n' '[[floor]]' 'doors = 0' 'musik = "crypt"' >floors.toml
exits 2 check waves.toml floors.toml
holds err "'btt'" ":3: this must be" "'slim'" "'brute' needs a line" "'bak'" "needs its music" "doors must be" "'musik'"

# Each of several mods in a folder is checked with its own monsters.
mkdir mods && cp -r "$root/assets/examples" mods/first
exits 0 check mods
sed -i '/name="lever"/s/"west"/"wets"/' mods/first/rooms/locks.tmx
exits 0 check mods
holds err "locks.tmx:285: warning: this lever sends" "in the group 'wets', and all who listen for it are in other groups"
sed -i 's/target = "hero"/target = "@den"/' mods/first/monsters/pet.toml
sed -i 's/value="lever"/value="slime"/' mods/first/rooms/locks.tmx
exits 0 check mods
holds err 'this pet aims at @den, and the map has no mark' 'give this slime the class spawn'

# A clip needs no directions, but a sheet needs `idle`.
printf '%s\n' 'sprite = "fixtures"' 'states.idle = { clip = "crate" }' >box.toml
refuses "fixtures.json:1: the sheet has no tag named idle/n" check box.toml

# What the hero cannot walk to draws a warning.
cat >split.tmx <<'END'
<map orientation="orthogonal" width="25" height="16" tilewidth="32" tileheight="32"><objectgroup>
 <object type="hero" x="160" y="176"/><object type="wall" x="600" y="0" width="32" height="512"/>
 <object type="spawn" x="700" y="200"><properties><property name="kind" value="bat"/></properties></object>
 <object type="spawn" x="500" y="200"><properties><property name="kind" value="slime"/></properties></object>
 <object type="door" x="750" y="0"/>
 <object type="door" x="300" y="0"/>
</objectgroup></map>
END
exits 0 check split.tmx
holds err "split.tmx:3: warning: the hero cannot walk to this bat" "split.tmx:5: warning: the hero cannot walk to this door"
holds out "2 warnings"
