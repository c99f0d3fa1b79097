tellblade_layer(sim sim PUBLIC tellblade::fsm tellblade_input tellblade_nav tellblade_physics)
# Nothing reads errno, and without it a square root is one instruction.
target_compile_options(tellblade_sim PRIVATE -fno-math-errno)
# GCC 15 thinks that the first emplace into a std::optional<World> may destroy one.
if(CMAKE_CXX_COMPILER_ID STREQUAL GNU AND CMAKE_CXX_COMPILER_VERSION VERSION_GREATER_EQUAL 15)
  target_compile_options(tellblade_sim PRIVATE -Wno-maybe-uninitialized)
endif()
tellblade_layer(sound view/sound PUBLIC tellblade_content tellblade_platform PRIVATE fmt::fmt)

tellblade_layer(content content PUBLIC tellblade_sim tellblade_formats PRIVATE fmt::fmt pugixml::pugixml tomlplusplus::tomlplusplus)
tellblade_layer(headless headless PUBLIC tellblade_content PRIVATE fmt::fmt nlohmann_json::nlohmann_json)
tellblade_layer(picture view/picture PUBLIC tellblade_content tellblade_platform PRIVATE fmt::fmt)
tellblade_layer(insight view/insight PUBLIC tellblade_picture PRIVATE fmt::fmt)
tellblade_layer(screens screens
  PUBLIC tellblade_headless tellblade_insight tellblade_sound
  PRIVATE fmt::fmt tomlplusplus::tomlplusplus)

tellblade_layer(cli cli
  PUBLIC tellblade_content
  PRIVATE tellblade_screens CLI11::CLI11 fmt::fmt)
target_compile_definitions(tellblade_cli PRIVATE TELLBLADE_VERSION="${PROJECT_VERSION}")
# Parsing arguments is not worth the minute that optimising CLI11 in full would add to a first build.
target_compile_options(tellblade_cli PRIVATE $<$<CONFIG:Release>:-O1>)

add_executable(tellblade main.cpp)
target_link_libraries(tellblade PRIVATE tellblade_cli)
file(CREATE_LINK "${PROJECT_SOURCE_DIR}/assets" "${PROJECT_BINARY_DIR}/game-assets" SYMBOLIC)

add_subdirectory(package)

# Its loops over pixels are written for the vectoriser, as those of engine/gfx are.
set_source_files_properties(view/picture/room/floor_marks.cpp PROPERTIES
  COMPILE_OPTIONS "-fno-math-errno;-fno-trapping-math;$<$<NOT:$<CONFIG:Debug>>:-O3>")
