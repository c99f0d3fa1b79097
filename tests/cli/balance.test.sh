# `balance` plays with the rules that it is given, and a gift shows in its figures.
source "$(dirname "$0")/lib.sh"

mkdir -p mine/tuning
printf 'hero.health = 100000\nrun.rooms_per_floor = 1\nwarden.health = 10\nshade.health = 10\nkeen.damage_percent = 200\n' >mine/tuning/short.toml
exits 0 balance --assets mine --runs 1
grep -qF '| Wins | 100% | 100% | 100% |' out || fail "a hero who cannot die does not always win"
grep -qE 'A won run.* 5 rooms' out || fail "the run is not the short one"

exits 0 balance cards --assets mine --runs 3 --only keen
[[ $(wc -l <out) == 3 ]] || fail "--only leaves other rows in"
grep -qE '`keen`.*\| \**-[0-9.]+ ± [0-9.]+\** \|$' out || fail "a stronger sword does not shorten fights"

refuses "unknown table 'card'" balance card
