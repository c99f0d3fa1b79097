# Sourced by windows.sh and web.sh.

# library_sources: sets the array `source_folders` to CMake arguments that say where the libraries' sources are.
# The pinned versions are Debian's, so on Debian 12 apt fetches them, with Debian's fixes. Elsewhere CMake downloads them itself.
library_sources() {
  source_folders=()
  [[ $(. /etc/os-release && echo "${VERSION_CODENAME-}") == bookworm ]] || return 0
  install_packages dpkg-dev libtomlplusplus-dev

  local folder=$root/build-sources name
  local -A packages=(
    [BOX2D]=box2d [CLI11]=cli11 [FMT]=fmtlib [FREETYPE]=freetype [GLM]=glm [NLOHMANN_JSON]=nlohmann-json3 [PNG]=libpng1.6
    [PUGIXML]=pugixml [SDL2]=libsdl2 [SDL2_MIXER]=libsdl2-mixer [ZLIB]=zlib [ZSTD]=libzstd
    [UNIBREAK]=libunibreak [UTF8PROC]=utf8proc [ZIP]=libzip
  )
  local -A releases=([UNIBREAK]=trixie) # Debian 12's libunibreak is from 2013.
  for name in "${!packages[@]}"; do
    [[ -d $folder/$name ]] || fetch_source_package "${packages[$name]}" "$folder/$name" "${releases[$name]-bookworm}"
    source_folders+=("-DFETCHCONTENT_SOURCE_DIR_$name=$folder/$name")
  done

  # All of toml++ is in its headers.
  mkdir -p "$folder/TOMLPLUSPLUS/include"
  cp -Rp /usr/include/toml++ "$folder/TOMLPLUSPLUS/include"
  cp -p /usr/share/doc/libtomlplusplus-dev/copyright "$folder/TOMLPLUSPLUS/LICENSE"
  source_folders+=("-DFETCHCONTENT_SOURCE_DIR_TOMLPLUSPLUS=$folder/TOMLPLUSPLUS")
}

# fetch_source_package PACKAGE FOLDER RELEASE: from the system's own mirrors, with a private configuration that leaves apt's alone.
fetch_source_package() (
  apt=$root/build-sources/apt/$3
  options=(-qq -o "Dir::Etc::SourceList=$apt/sources.list" -o "Dir::Etc::SourceParts=$apt/none" -o "Dir::State::Lists=$apt/lists"
    -o "Dir::Cache=$apt" -o Debug::NoLocking=1 -o "APT::Sandbox::User=$(id -un)")
  mkdir -p "$apt/lists/partial" "$apt/none"
  cd "$apt"
  if [[ -z $(find . -maxdepth 1 -name updated -mmin -60) ]]; then
    apt-get indextargets --no-release-info --format 'deb-src $(REPO_URI) $(RELEASE) $(COMPONENT)' 'Created-By: Packages' |
      sed "s/ bookworm/ $3/" | sort -u >sources.list
    apt-get "${options[@]}" update && touch updated || true # One source with no source packages must not stop the others.
  fi
  echo "Fetching the source of $1"
  rm -rf download && mkdir download && cd download
  # A mirror may list a security update that it does not hold yet.
  apt-get "${options[@]}" source --download-only "$1" 2>/dev/null ||
    { rm -f ./* && apt-get "${options[@]}" source --download-only "$1/$3"; }
  dpkg-source --no-check --extract ./*.dsc unpacked >/dev/null 2>&1 # apt has checked it.
  mv unpacked "$2"
) >&2
