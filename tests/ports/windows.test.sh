# Run by windows.sh. `$tellblade` is the native program, which the package must agree with.
source "$(dirname "$0")/../window/lib.sh"
cd "$here/../.."

export LC_ALL=C.UTF-8 WINEPREFIX=$scratch/wine WINEDEBUG=-all WINEDLLOVERRIDES='mscoree,mshtml,winemenubuilder.exe='
unset SDL_VIDEODRIVER
trap 'wineserver -k || true; wait 2>/dev/null; rm -rf "$scratch"' EXIT # Only the server of this prefix.
wineboot --init >/dev/null 2>&1
unzip -q "$2" -d "$scratch"
folder="$scratch/Jörg 日本 🗡"
mv "$scratch"/tellblade-* "$folder"
saves=$(echo "$WINEPREFIX"/drive_c/users/*/AppData/Roaming)/tellblade
in_terminal() { wine "$folder/tellblade.com" "$@"; }

echo "The program has an icon and no console, and the package has its notices"
headers=$(x86_64-w64-mingw32-objdump -p "$folder/tellblade.exe")
[[ $headers == *"(Windows GUI)"* ]] || fail "a double click would open a console"
wrestool --list --type=group_icon "$folder/tellblade.exe" | grep -q . || fail "there is no icon"
for name in sdl2 box2d freetype zip efont-unicode mingw-w64; do [[ -s $folder/notices/$name.txt ]] || fail "no notice of $name"; done

echo "Every tick script gives the native trace"
mapfile -t scripts < <(find tests/ticks -name '*.tick' | sort)
"$tellblade" run "${scripts[@]}" --assets assets/examples --trace - >"$scratch/native"
printf '%s\0' "${scripts[@]}" | xargs -0 -s 20000 wine "$folder/tellblade.com" run --assets assets/examples --trace - | cmp - "$scratch/native"
echo "$(wc -l <"$scratch/native") ticks of ${#scripts[@]} scripts agree"

echo "A whole run recorded there replays here, under a name in any script"
in_terminal bot --style duelist --seed 1 --record "$folder/기록.tick"
"$tellblade" run "$folder/기록.tick"

echo "A zip from Korean Windows is read there, and a recording carries it here"
mkdir -p "$scratch/두꺼비/tuning"
printf "# Made in Tellblade's Workshop\nhero.health = 3\n" >"$scratch/두꺼비/tuning/체력.toml"
bsdtar -a -cf "$folder/두꺼비.zip" --options hdrcharset=CP949 -C "$scratch" 두꺼비
in_terminal bot --style random --assets "$folder/두꺼비.zip" --record "$folder/there.tick"
"$tellblade" bot --style random --assets "$scratch/두꺼비" --record "$scratch/here.tick"
cmp "$folder/there.tick" "$scratch/here.tick"
(cd "$scratch" && in_terminal run here.tick)
same "the temporary files left" "" "$(find "$WINEPREFIX" -name 'tellblade-unpacked-*')"

echo "Errors have their names and exit codes"
status=0
in_terminal run "없음🗡.tick" 2>"$scratch/errors" || status=$?
same "the exit code" 2 "$status"
same "the error" "없음🗡.tick:1: no such file" "$(cat "$scratch/errors")"

echo "Ctrl+C leaves the console as it was, and play leaves the accessibility shortcuts as they were"
x86_64-w64-mingw32-g++-posix -std=c++20 -static -I. tests/ports/windows_probe.cpp -o "$folder/probe.exe"
(cd "$folder" && wine probe.exe tellblade.com 2>"$scratch/errors") || fail "$(cat "$scratch/errors")"

echo "A fight is saved, outlives a kill, and is continued"
open_game() {
  rm -f "$trace"
  wine "$folder/tellblade.exe" --trace "$trace" "$@" &
  game=$!
  eventually "the game load" test -e "$trace"
  window=$(xdotool search --sync --onlyvisible --name '^Tellblade$' | tail -n 1)
  xdotool windowfocus --sync "$window"
}
press_until_playing() { now .tick || { xdotool key "$@" && sleep 2 && false; }; }
saved_ticks() { sed -n 's/^ticks = //p' "$saves/run.toml"; }
has_saved() { (($(saved_ticks) >= $1)); }
mkdir -p "$saves"
cp tests/ports/after_lesson.toml "$saves/bestiary.toml"
WINEDEBUG=-all,trace+imm,warn+system open_game --seed 1 2>"$scratch/calls"
eventually "a run begin" press_until_playing Return
eventually "the input method turned off" grep -Eq 'ImmAssociateContext .*, (0+|\(nil\))\)' "$scratch/calls"
eventually "Sticky Keys looked at" grep -q SPI_GETSTICKYKEYS "$scratch/calls"
xdotool keydown Up
eventually "a save" has_saved 60
xdotool keyup Up
eventually "a second save, over the first" has_saved $(($(saved_ticks) + 60))
kill -KILL "$game"
wait "$game" 2>/dev/null || true
ticks=$(saved_ticks)
"$tellblade" run "$saves"/recordings/*.tick
open_game
eventually "the run go on" press_until_playing Return
same "the first tick after Continue" $((ticks + 1)) "$(head -n 1 "$trace" | jq .tick)"

echo "A second window leaves that run alone"
xdotool key Escape windowunmap --sync "$window"
trace=$scratch/second.json
open_game
# Continue is refused, so the title stays, and New run is next.
eventually "a new run begin" press_until_playing Return Down Return
same "the second window's first tick" 1 "$(head -n 1 "$trace" | jq .tick)"
