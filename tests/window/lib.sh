# Sourced by each window test, whose first argument is the program. Nothing here waits by the clock: a test
# follows the game's own trace, so it holds on a slow or busy machine.
set -euo pipefail

tellblade=$1
here=$(cd "$(dirname "${BASH_SOURCE[0]}")" && pwd)
scratch=$(mktemp -d)
trace=$scratch/trace.json
game=
server= # Any other program that the test has running.
export XDG_DATA_HOME=$scratch/home SDL_AUDIODRIVER=dummy SDL_VIDEODRIVER=x11 LANG=C.UTF-8 LANGUAGE=
# What the X and D-Bus libraries never free is not the game's to mend. The headless tests do look for leaks.
export ASAN_OPTIONS=detect_leaks=0
trap 'kill -KILL $game 2>/dev/null || true; kill $server 2>/dev/null || true; wait; rm -rf "$scratch"' EXIT

# needs PROGRAM...: skips the test if one of them is missing.
needs() { hash "$@" || exit 77; }

fail() {
  echo "FAILED: $*" >&2
  last_tick >&2 || true
  exit 1
}

# eventually DESCRIPTION COMMAND...: waits until the command succeeds.
eventually() {
  local deadline=$((SECONDS + 60))
  until "${@:2}" >/dev/null 2>&1; do
    ((SECONDS < deadline)) || fail "never saw $1"
    [[ -z $game ]] || kill -0 "$game" 2>/dev/null || fail "the game ended before $1"
    sleep 0.02
  done
}

# launch [ARGUMENT]...: starts the game, tracing to $trace, and gives its window the keyboard.
launch() {
  rm -f "$trace"
  "$tellblade" --trace "$trace" "$@" &
  game=$!
  eventually "the game load" test -e "$trace"
  window=$(xdotool search --sync --onlyvisible --name '^Tellblade$' | tail -n 1)
  xdotool windowfocus --sync "$window"
}

# quit [SIGNAL]: ends the game, which must exit cleanly.
quit() {
  kill "-${1:-TERM}" "$game"
  await_exit
}

await_exit() {
  local status=0
  wait "$game" || status=$?
  game=
  ((status == 0)) || fail "the game exited with $status"
}

# The last whole line of the trace: the very last may be half written.
last_tick() { tail -n 2 "$trace" | head -n 1; }

# now FILTER: a jq filter's value for the latest tick, where `hero` is the hero and `room` the room.
now() { last_tick | jq -er "def hero: .actors[0]; def room: .fixtures[0]; $1" | grep .; }

# await FILTER: waits until it holds of the latest tick.
await() { eventually "$1" now "$1"; }

await_ticks() {
  await '.tick'
  await ".tick >= $(($(now .tick) + $1))"
}

# events FILTER: a jq filter's value for the list of all events so far.
events() { head -n -1 "$trace" | jq -cs "map(.events[]) | $1"; }

# same DESCRIPTION EXPECTED FOUND
same() { [[ $2 == "$3" ]] || fail "$1: expected $2, found $3"; }
