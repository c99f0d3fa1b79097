#!/usr/bin/env bash
# web.sh NATIVE_PROGRAM SITE [TEST]...: tests the site in headless Chromium.
set -euo pipefail
source "$(dirname -- "$(readlink -f -- "$0")")/../../game/build.sh"
install_packages chromium chromium-driver python3-selenium
TELLBLADE=$(readlink -f -- "$1") SITE=$(readlink -f -- "$2") exec /usr/bin/python3 -B "$root/tests/ports/web_test.py" --verbose "${@:3}"
