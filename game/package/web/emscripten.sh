# Sourced by web.sh and .ci/run.

# use_emscripten: puts Emscripten 4 or later on the PATH: the one that is there, or else conda-forge's. Debian 12's is too old.
use_emscripten() {
  [[ $(emcc -dumpversion 2>/dev/null) =~ ^([0-9]+) ]] && ((BASH_REMATCH[1] >= 4)) && return
  local tools=$root/build-sources
  if [[ ! -x $tools/binaryen/bin/wasm-opt ]]; then
    if ! command -v micromamba >/dev/null; then
      echo "The site needs Emscripten 4. Put its emcc on the PATH, or install micromamba and this script will fetch it."
      return 1
    fi
    echo "Installing Emscripten from conda-forge"
    micromamba create --yes --quiet --override-channels -c conda-forge -p "$tools/emscripten" emscripten=4.0.9
    # The binaryen that comes with it is too old for its own optimiser's options.
    micromamba create --yes --quiet --override-channels -c conda-forge -p "$tools/binaryen" binaryen=121
  fi
  # Last, so that its Python and Clang do not hide the system's.
  export PATH=$PATH:$tools/emscripten/bin EM_BINARYEN_ROOT=$tools/binaryen
} >&2
