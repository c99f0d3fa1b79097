# A player's own hero, exported as Aseprite does by default with trimming on: frames by name, and no slice.
source "$(dirname "$0")/lib.sh"
needs jq

mkdir -p mine/sprites
cp "$root/assets/icon.png" "mine/sprites/mon héros.png"
# export_hero FILTER: with the built-in hero's tags that pass the filter.
export_hero() {
  jq --argjson x "${2:-2}" '{
    frames: ([range(12) | {key: "hero \(.).aseprite", value: {
      frame: {x: $x, y: 2, w: 20, h: 24}, rotated: false, trimmed: true, duration: 100,
      spriteSourceSize: {x: 6, y: 8, w: 20, h: 24}, sourceSize: {w: 32, h: 32}}}] | from_entries),
    meta: {app: "https://www.aseprite.org/", image: "mon héros.png", format: "RGBA8888", size: {w: 32, h: 32}, scale: "1",
      frameTags: [.meta.frameTags[] | select('"$1"') | {name, from: 0, to: 11, direction: "pingpong", color: "#000000ff"}],
      layers: [{name: "Layer 1", opacity: 255, blendMode: "normal"}], slices: []}}' \
    "$root/assets/sprites/hero.json" >mine/sprites/hero.json
}
script a.tick 'wait 40'

exits 0 run a.tick --shot 40=usual.png --trace usual.json
export_hero true
exits 0 check mine
exits 0 run a.tick --assets mine --shot 40=mine.png --trace mine.json
! cmp -s usual.png mine.png || fail "the redrawn hero does not show"
cmp usual.json mine.json || fail "a picture changed the rules"
export_hero true 10
exits 0 run a.tick --assets mine --shot 40=moved.png
! cmp -s mine.png moved.png || fail "the frame's own pixels are not what shows"

export_hero '.name != "attack/2/sw"'
refuses "hero.json:1: the sheet has no tag named attack/2/sw" run a.tick --assets mine --shot 40=mine.png
refuses "attack/2/sw" check mine
holds out "1 with faults"

# A clip that is missing altogether gives way to another, and `check` says so.
rm mine/sprites/hero.json
script cut.tick 'tap sever' 'wait 4' 'expect hero.state sever'
edit_hero() { jq "$1" "$root/assets/sprites/hero.json" >mine/sprites/hero.json; }
exits 0 run cut.tick --shot 4=own.png
edit_hero '.meta.frameTags |= map(select(.name | startswith("sever/") | not))'
exits 0 check mine/sprites/hero.json
holds err "those that the sheet lacks: sever"
exits 0 run cut.tick --assets mine --shot 4=lacking.png
edit_hero '.meta.frameTags |= map(select(.name | startswith("sever/") | not) | ., (select(.name | startswith("idle/")) | .name |= sub("idle"; "sever")))'
exits 0 run cut.tick --assets mine --shot 4=idle.png
cmp lacking.png idle.png || fail "idle does not stand in"
! cmp -s own.png idle.png || fail "the cut looks like idle anyway"

# A picture alone replaces the built-in one, so it must fit the built-in sheet.
rm mine/sprites/hero.json
mv "mine/sprites/mon héros.png" mine/sprites/hero.png
refuses "but hero.png is" check mine

rm mine/sprites/hero.png
cp "$root/assets/sprites/icons.png" mine/sprites/
jq 'del(.meta.frameTags[] | select(.name == "frost"))' "$root/assets/sprites/icons.json" >mine/sprites/icons.json
refuses "icons.json:1: the sheet has no tag named frost" check mine/sprites/icons.json
