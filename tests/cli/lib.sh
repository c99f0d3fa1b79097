# Sourced by each test, whose first argument is the program. It works in a scratch folder, with no display.
set -euo pipefail

program=$1
root=$(cd "$(dirname "${BASH_SOURCE[0]}")/../.." && pwd)
scratch=$(mktemp -d)
trap 'rm -rf "$scratch"' EXIT
mkdir "$scratch/où je joue"
cd "$scratch/où je joue"
export XDG_DATA_HOME=$scratch/home XDG_RUNTIME_DIR=$scratch
unset DISPLAY WAYLAND_DISPLAY SDL_VIDEODRIVER

fail() {
  echo "FAILED at line ${BASH_LINENO[-2]}: $*" >&2
  tail -n 20 out err >&2 || true
  exit 1
}

skip() {
  echo "Skipped: $*"
  exit 77
}

needs() { command -v "$1" >/dev/null || skip "$1 is not installed"; }

# exits CODE ARGUMENT...: runs the program, and leaves what it printed in the files out and err.
exits() {
  local status=0
  "$program" "${@:2}" >out 2>err || status=$?
  ((status == $1)) || fail "tellblade ${*:2}: expected exit $1, found $status"
}

# holds FILE TEXT...
holds() {
  local text
  for text in "${@:2}"; do grep -qF -- "$text" "$1" || fail "$1 lacks: $text"; done
}

# refuses TEXT ARGUMENT...
refuses() {
  exits 2 "${@:2}"
  holds err "$1"
}

# script FILE STATEMENT...
script() { printf '%s\n' 'tellblade 1' "${@:2}" >"$1"; }

# The width and height of a PNG file, such as 640x360.
size_of() { od -An -j16 -N8 -tu4 --endian=big "$1" | awk '{print $1 "x" $2}'; }

# follow_page FILE COUNT: installs the game, writes the files that a page of the manual shows, and runs its COUNT commands.
follow_page() {
  local file words commands=0
  cmake --install "$(dirname "$program")" --component game --prefix "$scratch/installed" >/dev/null
  program=$scratch/installed/bin/tellblade

  # A block that follows a comment with a file's name is that file.
  while read -r _ file _; do mkdir -p "$(dirname "$file")"; done < <(grep '^<!-- ' "$1")
  awk '/^<!-- /{file=$2; next} /^```/{if (inside) file=""; inside=!inside; next} inside && file {print >file}' "$1"
  while read -ra words; do
    exits 0 "${words[@]:1}"
    commands=$((commands + 1))
  done < <(sed -n '/^```sh/,/^```$/p' "$1" | grep '^tellblade')
  ((commands == $2)) || fail "found $commands commands on the page"
}
