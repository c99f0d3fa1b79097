# Follows the page on making a monster to the letter, with an installed game.
source "$(dirname "$0")/lib.sh"

follow_page "$root/assets/monsters/README.md" 3
holds out 'toad.tick: ok'

script pond.tick 'room mine/rooms/pond.tmx' 'spawn sniper 9 2 as sniper' 'expect sniper.hp 99' 'until hero.missing_hp 20 max 200' \
  'until toad@3.state tongue max 300'
exits 0 run pond.tick --assets mine --shot 40=pond.png

exits 0 words
holds out 'can_attack(range)' 'close_in' 'tell_ticks = 40'

# What `tuning` prints is a tuning file that changes nothing.
exits 0 run pond.tick --assets mine --trace before.json
exits 0 tuning --assets mine
holds out 'toad.tongue.damage = 12' 'frost.ticks = 150' 'After the last hit'
mkdir mine/tuning
cp out mine/tuning/all.toml
exits 0 run pond.tick --assets mine --trace after.json
cmp before.json after.json || fail "the printed tuning is not the game's"

sed -i 's/do = "close_in"/do = "close_in", clip = "mvoe"/' mine/monsters/toad.toml
refuses "toad.toml:15: unknown clip 'mvoe'" check mine/monsters/toad.toml
