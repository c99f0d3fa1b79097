cmake_minimum_required(VERSION 3.22)
project(tellblade VERSION 0.3.0 LANGUAGES CXX)

# Another project that adds this one wants the state machine core, and has no use for SDL.
option(TELLBLADE_GAME "Build the game, not only the state machine core" ${PROJECT_IS_TOP_LEVEL})
option(TELLBLADE_WERROR "Treat warnings as errors" OFF)
option(TELLBLADE_SANITIZE "Build with AddressSanitizer and UndefinedBehaviorSanitizer" OFF)

add_subdirectory(engine/fsm)
if(NOT TELLBLADE_GAME)
  return()
endif()

if(NOT CMAKE_BUILD_TYPE AND NOT CMAKE_CONFIGURATION_TYPES)
  set(CMAKE_BUILD_TYPE Release CACHE STRING "" FORCE)
endif()
# -O3 makes a first build much longer, and only the pixel loops and the crowd's grids gain from it. They ask for it themselves.
string(REPLACE -O3 -O2 CMAKE_CXX_FLAGS_RELEASE "${CMAKE_CXX_FLAGS_RELEASE}")
set(CMAKE_CXX_STANDARD 20)
set(CMAKE_CXX_STANDARD_REQUIRED ON)
set(CMAKE_CXX_EXTENSIONS OFF)
set(CMAKE_EXPORT_COMPILE_COMMANDS ON)
set(CMAKE_RUNTIME_OUTPUT_DIRECTORY "${PROJECT_BINARY_DIR}")
# Parsing library headers once a batch, not once a file, makes a first build several times faster.
option(CMAKE_UNITY_BUILD "Compile sources in batches" ON)
set(CMAKE_UNITY_BUILD_BATCH_SIZE 12)

# With the base folder set, one checkout can use what another has compiled.
find_program(TELLBLADE_CCACHE ccache)
if(TELLBLADE_CCACHE AND NOT DEFINED CMAKE_CXX_COMPILER_LAUNCHER)
  set(CMAKE_CXX_COMPILER_LAUNCHER env "CCACHE_BASEDIR=${PROJECT_SOURCE_DIR}" CCACHE_NOHASHDIR=1 "${TELLBLADE_CCACHE}")
  set(CMAKE_C_COMPILER_LAUNCHER ${CMAKE_CXX_COMPILER_LAUNCHER})
endif()

# Fused multiply-add would change the simulation's bits from one build to the next.
add_compile_options(-ffp-contract=off)
if(EMSCRIPTEN)
  add_compile_options(-fwasm-exceptions)
  add_link_options(-fwasm-exceptions)
endif()

enable_language(C)
include(engine/libraries/libraries.cmake)

# The rest is for our own code only.
add_compile_options(-Wall -Wextra -Wpedantic -Wshadow -Wno-missing-field-initializers)
# In a batch every source is included, so GCC takes it for a header that leaks its anonymous namespace.
add_compile_options($<$<CXX_COMPILER_ID:GNU>:-Wno-subobject-linkage>)
if(TELLBLADE_WERROR)
  add_compile_options(-Werror)
endif()
if(TELLBLADE_SANITIZE)
  add_compile_options(-fsanitize=address,undefined,float-cast-overflow -fno-sanitize-recover=all)
  add_compile_definitions(_GLIBCXX_ASSERTIONS)
  add_link_options(-fsanitize=address,undefined)
endif()

# Makes the sources under a folder into the library tellblade_NAME. Further arguments go to
# target_link_libraries. Those in a folder named `systems` are left for the caller to choose from.
function(tellblade_layer name folder)
  file(GLOB_RECURSE sources CONFIGURE_DEPENDS "${folder}/*.cpp")
  list(FILTER sources EXCLUDE REGEX "/systems/[^/]*$")
  add_library(tellblade_${name} STATIC ${sources})
  target_include_directories(tellblade_${name} PUBLIC "${PROJECT_SOURCE_DIR}")
  target_link_libraries(tellblade_${name} ${ARGN})
endfunction()

add_subdirectory(engine)
add_subdirectory(game)
if(CMAKE_CROSSCOMPILING)
  return() # The ports are tested from outside, by tests/ports.
endif()
add_subdirectory(assets/forge EXCLUDE_FROM_ALL)

find_package(GTest QUIET)
find_package(rapidcheck QUIET)
if(GTest_FOUND AND rapidcheck_FOUND)
  enable_testing()
  add_subdirectory(tests)
else()
  message(STATUS "GoogleTest or RapidCheck is missing: the tests are left out")
endif()
