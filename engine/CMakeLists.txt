find_package(PkgConfig REQUIRED)
find_package(Freetype REQUIRED)
find_package(PNG REQUIRED)
find_package(pugixml REQUIRED)
find_package(SDL2_mixer REQUIRED)
find_package(ZLIB REQUIRED)
pkg_check_modules(zstd REQUIRED IMPORTED_TARGET libzstd)

tellblade_layer(formats formats
  PUBLIC glm::glm
  PRIVATE fmt::fmt nlohmann_json::nlohmann_json pugixml::pugixml ZLIB::ZLIB PkgConfig::zstd)
tellblade_layer(gfx gfx PUBLIC tellblade_formats PRIVATE fmt::fmt)
target_compile_options(tellblade_gfx PRIVATE -fno-math-errno $<$<NOT:$<CONFIG:Debug>>:-O3>)
tellblade_layer(platform platform
  PUBLIC tellblade_gfx
  PRIVATE fmt::fmt Freetype::Freetype PNG::PNG SDL2::SDL2 SDL2_image::SDL2_image SDL2_mixer::SDL2_mixer)
target_compile_options(tellblade_platform PRIVATE $<$<NOT:$<CONFIG:Debug>>:-O3>)
include(platform/unicode_font.cmake)

find_package(box2d REQUIRED)
if(NOT box2d_VERSION MATCHES "^2\\.4")
  message(FATAL_ERROR "Tellblade needs Box2D 2.4, but ${box2d_VERSION} was found, which has another API.")
endif()

tellblade_layer(input input PUBLIC glm::glm tellblade::fsm)
tellblade_layer(nav nav PUBLIC glm::glm)
target_compile_options(tellblade_nav PRIVATE $<$<NOT:$<CONFIG:Debug>>:-O3>)
tellblade_layer(physics physics PUBLIC glm::glm PRIVATE box2d::box2d)
