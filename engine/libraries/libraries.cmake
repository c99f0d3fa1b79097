# Every library that the game needs. Each is the system's where that suits, and is otherwise built from the pinned source by its
# recipe. -DFETCHCONTENT_SOURCE_DIR_NAME=FOLDER builds it from that folder instead, with no download.
include("${CMAKE_CURRENT_LIST_DIR}/get_library.cmake")

get_library(fmt VERSION 9 DEBIAN libfmt-dev LICENCE LICENSE.rst
  URL https://github.com/fmtlib/fmt/archive/refs/tags/9.1.0.tar.gz
  SHA256 5dea48d1fcddc3ec571ce2058e13910a0d4a6bab4cc09a809d8b1dd1c88ae6f2)
get_library(glm DEBIAN libglm-dev LICENCE copying.txt
  URL https://github.com/g-truc/glm/archive/refs/tags/0.9.9.8.tar.gz
  SHA256 7d508ab72cb5d43227a3711420f06ff99b0a0cb63ee2f93631b162bfe1fe9592)
get_library(nlohmann_json VERSION 3.11 DEBIAN nlohmann-json3-dev LICENCE LICENSE.MIT
  URL https://github.com/nlohmann/json/archive/refs/tags/v3.11.2.tar.gz
  SHA256 d69f9deb6a75e2580465c6c4c5111b89c4dc2fa94e3a85fcd2ffcd9a143d9273)
get_library(CLI11 VERSION 2.1 DEBIAN libcli11-dev LICENCE LICENSE
  URL https://github.com/CLIUtils/CLI11/archive/refs/tags/v2.1.2.tar.gz
  SHA256 26291377e892ba0e5b4972cdfd4a2ab3bf53af8dac1f4ea8fe0d1376b625c8cb)
get_library(tomlplusplus VERSION 3.3 DEBIAN libtomlplusplus-dev LICENCE LICENSE
  URL https://github.com/marzer/tomlplusplus/archive/refs/tags/v3.3.0.tar.gz
  SHA256 fc1a5eb410f3c67e90e5ad1264a1386d020067cfb01b633cc8c0441789aa6cf2)
get_library(pugixml VERSION 1.11 DEBIAN libpugixml-dev LICENCE LICENSE.md
  URL https://github.com/zeux/pugixml/archive/refs/tags/v1.13.tar.gz
  SHA256 5c5ad5d7caeb791420408042a7d88c2c6180781bf218feca259fd9d840a888e1)
get_library(zstd DEBIAN libzstd-dev LICENCE LICENSE
  URL https://github.com/facebook/zstd/releases/download/v1.5.4/zstd-1.5.4.tar.gz
  SHA256 0f470992aedad543126d06efab344dc5f3e171893810455787d38347343a4424)
get_library(ZLIB DEBIAN zlib1g-dev LICENCE LICENSE
  URL https://github.com/madler/zlib/releases/download/v1.2.13/zlib-1.2.13.tar.gz
  SHA256 b3a24de97a8fdbc835b9833169501030b8977031bcb54b3b3ac13740f846ab30)
get_library(zip DEBIAN libzip-dev LICENCE LICENSE
  URL https://libzip.org/download/libzip-1.7.3.tar.xz
  SHA256 a60473ffdb7b4260c08bfa19c2ccea0438edac11193c3afbbb1f17fbcf6c6132)
get_library(PNG VERSION 1.6 DEBIAN libpng-dev LICENCE LICENSE
  URL https://github.com/glennrp/libpng/archive/refs/tags/v1.6.39.tar.gz
  SHA256 a00e9d2f2f664186e4202db9299397f851aea71b36a35e74910b8820e380d441)
get_library(Freetype DEBIAN libfreetype-dev LICENCE docs/FTL.TXT src/pcf/README
  URL https://download.savannah.gnu.org/releases/freetype/freetype-2.12.1.tar.xz
  SHA256 4766f20157cc4cf0cd292f80bf917f92d1c439b243ac3018debf6b9140c41a7f)
get_library(utf8proc DEBIAN libutf8proc-dev LICENCE LICENSE.md
  URL https://github.com/JuliaStrings/utf8proc/archive/v2.8.0.tar.gz
  SHA256 a0a60a79fe6f6d54e7d411facbfcc867a6e198608f2cd992490e46f04b1bcecc)
get_library(unibreak DEBIAN libunibreak-dev LICENCE ./LICENCE
  URL https://github.com/adah1972/libunibreak/archive/refs/tags/libunibreak_6_1.tar.gz
  SHA256 890674996168ef5ba143d80d49ab8b61594a4eb70198dcac76caf6e1bd264a41)

# Box2D 3 has another API and gives other outcomes. So does a copy built with fused multiply-add, as is usual on all but x86-64.
string(REGEX MATCH "^(x86_64|AMD64)$" is_x86_64 "${CMAKE_SYSTEM_PROCESSOR}")
string(COMPARE EQUAL "${is_x86_64}" "" may_be_fused)
get_library(box2d VERSION 2.4...<3 FROM_SOURCE ${may_be_fused} DEBIAN libbox2d-dev LICENCE LICENSE
  URL https://github.com/erincatto/box2d/archive/refs/tags/v2.4.1.tar.gz
  SHA256 d6b4650ff897ee1ead27cf77a5933ea197cbeef6705638dd181adc2e816b23c2)

get_library(SDL2 VERSION 2.24 DEBIAN libsdl2-dev LICENCE LICENSE.txt
  URL https://github.com/libsdl-org/SDL/releases/download/release-2.26.5/SDL2-2.26.5.tar.gz
  SHA256 ad8fea3da1be64c83c45b1d363a6b4ba8fd60f5bde3b23ec73855709ec5eabf7)
# The system's would bring a second SDL into the program.
get_library(SDL2_mixer VERSION 2.6 FROM_SOURCE ${SDL2_IS_FROM_SOURCE} DEBIAN libsdl2-mixer-dev LICENCE LICENSE.txt
  URL https://github.com/libsdl-org/SDL_mixer/releases/download/release-2.6.2/SDL2_mixer-2.6.2.tar.gz
  SHA256 8cdea810366decba3c33d32b8071bccd1c309b2499a54946d92b48e6922aa371)
