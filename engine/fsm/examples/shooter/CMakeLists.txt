# A project of its own: copy this folder anywhere, and build it against the installed library.
cmake_minimum_required(VERSION 3.22)
project(shooter LANGUAGES CXX)

if(NOT TARGET tellblade::fsm)
  find_package(tellblade 0.3 REQUIRED)
endif()
find_package(PkgConfig REQUIRED)
pkg_check_modules(imgui REQUIRED IMPORTED_TARGET imgui)
pkg_check_modules(sdl REQUIRED IMPORTED_TARGET sdl2>=2.0.18)

add_library(shooter_rules STATIC game.cpp queen.cpp save.cpp waves.cpp)
target_include_directories(shooter_rules PUBLIC .)
target_link_libraries(shooter_rules PUBLIC tellblade::fsm)

add_executable(shooter main.cpp picture.cpp window.cpp)
target_compile_definitions(shooter PRIVATE WAVES_FILE="${PROJECT_SOURCE_DIR}/waves.txt")
target_link_libraries(shooter PRIVATE shooter_rules tellblade::fsm_imgui PkgConfig::imgui PkgConfig::sdl)

set_target_properties(shooter_rules shooter PROPERTIES UNITY_BUILD ON)
