tellblade_layer(formats formats
  PUBLIC glm::glm
  PRIVATE fmt::fmt nlohmann_json::nlohmann_json PNG::PNG pugixml::pugixml utf8proc::utf8proc zip::zip ZLIB::ZLIB zstd::zstd)
tellblade_layer(gfx gfx PUBLIC tellblade_formats PRIVATE fmt::fmt unibreak::unibreak utf8proc::utf8proc)
target_compile_options(tellblade_gfx PRIVATE -fno-math-errno $<$<NOT:$<CONFIG:Debug>>:-O3>)
tellblade_layer(platform platform
  PUBLIC tellblade_gfx
  PRIVATE fmt::fmt Freetype::Freetype PNG::PNG SDL2::SDL2 SDL2_mixer::SDL2_mixer)
target_compile_options(tellblade_platform PRIVATE $<$<NOT:$<CONFIG:Debug>>:-O3>)
include(platform/unicode_font.cmake)

# All that differs from one system to the next.
if(WIN32)
  set(systems formats/systems/windows.cpp platform/systems/desktop.cpp platform/systems/windows.cpp)
  target_link_options(tellblade_formats INTERFACE LINKER:--wrap=mbrtowc,--undefined=__wrap_mbrtowc)
elseif(EMSCRIPTEN)
  set(systems formats/systems/posix.cpp platform/systems/web.cpp)
else()
  set(systems formats/systems/posix.cpp platform/systems/desktop.cpp platform/systems/linux.cpp)
  find_package(Threads REQUIRED)
  target_link_libraries(tellblade_platform PRIVATE Threads::Threads)
endif()
foreach(file IN LISTS systems)
  string(REGEX MATCH "^[a-z]+" layer ${file})
  target_sources(tellblade_${layer} PRIVATE ${file})
endforeach()
set_source_files_properties(${systems} PROPERTIES SKIP_UNITY_BUILD_INCLUSION ON) # Their headers define many macros.

tellblade_layer(input input PUBLIC glm::glm tellblade::fsm)
tellblade_layer(nav nav PUBLIC glm::glm)
target_compile_options(tellblade_nav PRIVATE -fno-math-errno $<$<NOT:$<CONFIG:Debug>>:-O3>)
tellblade_layer(physics physics PUBLIC glm::glm PRIVATE box2d::box2d)
