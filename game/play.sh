#!/usr/bin/env bash
# Installs what is missing, builds the game if it has changed, and runs it with the arguments given.
set -euo pipefail
source "$(dirname -- "$(readlink -f -- "$0")")/build.sh"

install_packages "${game_packages[@]}"
[[ -e $root/build/tellblade ]] || configure "$root/build" -DCMAKE_BUILD_TYPE=Release
build "$root/build" tellblade
exec "$root/build/tellblade" "$@"
