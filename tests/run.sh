#!/usr/bin/env bash
# Installs what is missing, builds the game and its tests, and runs them. Arguments go to ctest: -R dash.
set -euo pipefail
source "$(dirname -- "$(readlink -f -- "$0")")/../game/build.sh"

install_packages "${game_packages[@]}" libgtest-dev libgmock-dev libimgui-dev librapidcheck-dev make pkg-config jq xauth xdotool xvfb \
  libegl-mesa0 libgl1-mesa-dri pulseaudio pulseaudio-utils weston
configure "$root/build" -DCMAKE_BUILD_TYPE=Release
build "$root/build" all
exec ctest --test-dir "$root/build" --parallel "$(nproc)" --output-on-failure --no-tests=error "$@"
