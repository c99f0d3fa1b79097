# Sourced by play.sh and the other scripts that build: installs missing packages and builds the checkout.
# All that it prints goes to standard error, which leaves standard output to the game.

root=$(CDPATH='' cd -- "$(dirname -- "$(readlink -f -- "${BASH_SOURCE[0]}")")/.." && pwd)

game_packages=(
  g++ cmake ninja-build
  libsdl2-dev libsdl2-mixer-dev libpng-dev libbox2d-dev libfreetype-dev xfonts-efont-unicode
  libcli11-dev libfmt-dev libglm-dev libpugixml-dev libtomlplusplus-dev libzstd-dev nlohmann-json3-dev zlib1g-dev
  libunibreak-dev libutf8proc-dev libzip-dev
)

# install_packages NAME...: those of these Debian packages that are not there yet.
install_packages() {
  if ! command -v apt-get >/dev/null; then
    if [[ ! -e $root/build/tellblade ]]; then
      echo "This system has no apt. These are the packages that Debian would need:"
      printf '  %s\n' "$@"
      echo "Install the tools, SDL and the font. CMake builds any library that is missing or does not suit."
    fi
    return
  fi
  local package missing=() as_root=()
  for package; do
    [[ $(dpkg-query -W -f '${db:Status-Status}\n' "$package" 2>/dev/null | sort -u) == installed ]] || missing+=("$package")
  done
  ((${#missing[@]})) || return 0
  echo "Installing: ${missing[*]}"
  ((EUID == 0)) || as_root=(sudo)
  "${as_root[@]}" apt-get update -qq || true # One dead source must not stop the others being used.
  "${as_root[@]}" env DEBIAN_FRONTEND=noninteractive apt-get install -y -qq --no-install-recommends "${missing[@]}"
} >&2

# configure FOLDER [CMAKE ARGUMENT]...
configure() {
  ! command -v ninja >/dev/null || local -x CMAKE_GENERATOR=Ninja # A folder that is already configured keeps its own.
  cmake -S "$root" -B "$1" --log-level=NOTICE "${@:2}"
} >&2

# build FOLDER TARGET...
build() {
  cmake --build "$1" --parallel "$(nproc)" --target "${@:2}"
} >&2
