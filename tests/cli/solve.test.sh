# `solve`, and the page on making a puzzle, followed to the letter with an installed game.
source "$(dirname "$0")/lib.sh"

follow_page "$root/assets/puzzles/README.md" 4
holds out 'pond.tick: ok'
holds pond.tick 'edit actions toad.' 'expect room.state won'
exits 0 solve pond --assets mine --json
holds out '{"name":"pond","chapter":0,"allowed":1,"least":1,"tried":4,"solutions":2}'

# An answer is more than its last line.
grep -v '^edit' pond.tick >unedited.tick
exits 1 run unedited.tick --assets mine
script locked.tick 'puzzle after_you' 'edit arrow sentinel.1 march'
refuses 'locked.tick:3: sentinel.1 is locked' run locked.tick

# One that is too easy, or has no answer, fails.
sed -i 's/^edits = 1/edits = 2/' mine/puzzles/pond.toml
exits 1 solve mine/puzzles/pond.toml
holds out 'It allows 2 and needs only 1'
sed -i 's/^edits = 2/seconds = 2/' mine/puzzles/pond.toml
exits 1 solve pond --assets mine --json --record none.tick
holds out '"least":null'
[[ ! -e none.tick ]] || fail "it recorded an answer that there is not"

sed -i 's/is_blocked/is_bloked/' mine/puzzles/pond.toml
refuses "pond.toml:11: unknown sense 'is_bloked'" check mine
refuses "unknown puzzle 'fetsh'" solve fetsh
refuses 'works on one puzzle' solve --record all.tick

exits 0 solve two_then_four fetch --json
(($(wc -l <out) == 2)) || fail "expected a line for each"
exits 0 solve your_turn --record last.tick
exits 0 run last.tick --shot 60=last.png
