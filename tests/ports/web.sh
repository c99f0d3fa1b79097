#!/usr/bin/env bash
# web.sh NATIVE_PROGRAM SITE [TEST]...: tests the site in headless Chromium and Firefox. A TEST is like Firefox or -k tab.
# WEB_SCRIPT names another script to run there, such as a benchmark.
set -euo pipefail
source "$(dirname -- "$(readlink -f -- "$0")")/../../game/build.sh"
install_packages chromium chromium-driver firefox-esr libegl1 libgl1 libgl1-mesa-dri python3-selenium xauth xvfb

# Debian 12 has no driver for Firefox.
driver=$root/build-sources/geckodriver
PATH=$PATH:$driver/bin
if ! command -v geckodriver >/dev/null; then
  command -v micromamba >/dev/null || { echo "Put geckodriver on the PATH, or install micromamba and this script will fetch it." && exit 1; }
  micromamba create --yes --quiet --override-channels -c conda-forge -p "$driver" geckodriver
fi

TELLBLADE=$(readlink -f -- "$1") SITE=$(readlink -f -- "$2") exec xvfb-run --auto-servernum \
  /usr/bin/python3 -B "${WEB_SCRIPT:-$root/tests/ports/web_test.py}" --verbose "${@:3}"
