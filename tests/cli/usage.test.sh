source "$(dirname "$0")/lib.sh"

exits 0 --version
grep -qxE 'tellblade [0-9]+\.[0-9]+\.[0-9]+' out || fail "no version"
for command in "" run replay bot machines check map; do
  exits 0 $command --help
  holds out --assets
done

refuses --help --no-such-option
refuses "SCRIPT is required" run
refuses "--seed takes a whole number" --seed x
refuses "nowhere.tmx:1: no such file" --room nowhere.tmx
refuses "nowhere:1: there is no folder of assets here" --assets nowhere

script a.tick 'wait 1'
exits 0 run a.tick --shot 1=a.png
exits 0 check a.tick
exits 0 machines
exits 0 map "$root/tests/ticks/maps/moat.tmx" --png a.png
[[ ! -e $XDG_DATA_HOME ]] || fail "a headless command touched the user's folder"

# On a machine with a graphics card, SDL could draw on the bare console.
[[ -e /dev/dri ]] || ASAN_OPTIONS=detect_leaks=0 refuses "tellblade run"
