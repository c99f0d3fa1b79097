find_package(PkgConfig REQUIRED)
find_package(pugixml REQUIRED)
find_package(SDL2_mixer REQUIRED)
find_package(ZLIB REQUIRED)
pkg_check_modules(zstd REQUIRED IMPORTED_TARGET libzstd)

tellblade_layer(formats formats
  PUBLIC glm::glm
  PRIVATE fmt::fmt nlohmann_json::nlohmann_json pugixml::pugixml ZLIB::ZLIB PkgConfig::zstd)
tellblade_layer(gfx gfx PUBLIC tellblade_formats PRIVATE fmt::fmt)
tellblade_layer(platform platform
  PUBLIC tellblade_gfx
  PRIVATE fmt::fmt SDL2::SDL2 SDL2_image::SDL2_image SDL2_mixer::SDL2_mixer)
