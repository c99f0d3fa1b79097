# Sourced by run.sh and .ci/run: the Debian packages that the tests need besides the game's.
test_packages=(
  ccache libgtest-dev libgmock-dev libimgui-dev librapidcheck-dev make pkg-config jq xauth xdotool xvfb
  libegl-mesa0 libgl1-mesa-dri pulseaudio pulseaudio-utils weston
  libarchive-tools p7zip-full python3 zip
)
