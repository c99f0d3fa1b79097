# exported_charts.sh PROGRAM COMPILER [NAME]...: what `machines NAME --format cpp` prints must compile, run, and
# be the same chart. With no names it tries a few that between them use most words.
source "$(dirname "$0")/../cli/lib.sh"
compiler=$2

mkdir -p mine/monsters
cp "$root"/assets/examples/monsters/*.toml mine/monsters
cat >mine/monsters/errno.toml <<'END'
1_5 = 2
rows = [
  { from = "errno", to = "linux", when = "within(1.5) and not within(1_5)" },
  { from = ["errno", "errno_"], to = "class", when = "not (stdin or (main and not within(15)))" },
  { from = "linux", to = "unix", after = "1_5", weight = 2 },
  { from = "linux", to = "errno_", after = "1_5", weight = "1_5", unless = "actor or time" },
  { from = "unix", to = "unix", on = "struck", reenter = true, add = "hits" },
  { from = "unix", to = "main", on = "done", when = "counted(hits, 2) or do_unix" },
  { from = "unix", to = "stdin", on = "done" },
  { from = "class", after = 3, sends = "alarm", reset = "hits" },
  { from = "class", to = "errno", after = 5, when = "linux and roll" },
  { from = "any", to = "class", on = "blocked", history = "deep" },
]
[senses]
stdin = "has_target"
main = "stdin and sees_target"
actor = "crashed"
time = "was_hit"
do_unix = "has_hit"
linux = "is_blocked"
roll = "on_screen"
[states]
errno = {}
errno_ = { do = "watch" }
linux = { do = "flee", sends = "noise" }
unix = { attack = "cone" }
class = { children = ["stdin", "main"] }
main = {}
stdin = { do = "close_in" }
END

# A diagram without what differs when words become identifiers, as `within(1.5)` and `within_1_5` do.
plain() {
  sed -E 's/state "([^"]*)" as [a-z_0-9]+/\1/; s/^( *)state /\1/; s/the__//g
    s/_v[0-9]+\b//g; s/\b(can_attack|can_lob)_for_\w+/\1/g; s/\bnumber_([0-9])/\1/g
    s/\/ (send|spawn|count|add_to|reset)\w*/\/ deeds/
    s/(\w)\(([^()]*)\)/\1\2/g; s/[_.,@ ]//g' "$1"
}

# Compiles the program together with a line that draws its chart, and leaves its output in the file walk.
check() {
  exits 0 machines "$1" --assets mine
  mv out original
  exits 0 machines "$1" --format cpp --assets mine
  mv out "$1_chart.cpp"
  cat >drawn.cpp <<END
#include "$1_chart.cpp"
#include <fsm/diagram.hpp>
const bool is_drawn = (std::cerr << fsm::to_mermaid(fsm::listing<$1_chart::chart>)).good();
END
  "$compiler" -std=c++20 -Wall -Wextra -Werror -I "$root/engine/fsm/include" drawn.cpp -o drawn ||
    fail "$1 does not compile"
  ./drawn >walk 2>exported || fail "$1 does not run"
  diff <(plain original) <(plain exported) || fail "$1 is another chart"
  holds walk " -> "
}

# visits STATE...
visits() {
  local state
  for state; do grep -qE -- "[ /]$state ( \(|->)" walk || fail "the walk does not visit $state"; done
}

if (($# > 2)); then
  for name in "${@:3}"; do check "$name"; done
  exit
fi

check warden
visits cleave volley flurry pounce reeling dead
check errno
visits errno_ errno_v2 linux_ unix_ main stdin_ dead
check screens # Requests, and an end that it starts again after.
visits playing paused options quit

# Regions, by the very command that the program gives.
ln -s "$root/engine" engine
exits 0 machines status --format cpp
mv out status_chart.cpp
c++() { command "$compiler" "$@"; }
eval "$(sed -n 's|^// *\(c++ .*\)|\1|p' status_chart.cpp)" >walk || fail "the command at its head fails"
visits thrall chilled hit_stop

refuses "unknown chart 'wardn'" machines wardn --format cpp
