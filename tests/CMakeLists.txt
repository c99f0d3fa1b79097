include(GoogleTest)

# The assets that the unit tests play on: links to the game's own, with the numbers and the waves of this folder.
set(test_assets "${PROJECT_BINARY_DIR}/test-assets")
file(REMOVE_RECURSE "${test_assets}")
file(MAKE_DIRECTORY "${test_assets}/tuning")
set(assets "${PROJECT_SOURCE_DIR}/assets")
file(GLOB shipped CONFIGURE_DEPENDS RELATIVE "${assets}" "${assets}/*" "${assets}/tuning/*.toml")
list(REMOVE_ITEM shipped tuning waves.toml)
foreach(entry IN LISTS shipped)
  file(CREATE_LINK "${assets}/${entry}" "${test_assets}/${entry}" SYMBOLIC)
endforeach()
file(CREATE_LINK "${CMAKE_CURRENT_SOURCE_DIR}/waves.toml" "${test_assets}/waves.toml" SYMBOLIC)
# Tuning files are read in the order of their names, and the last one wins.
file(CREATE_LINK "${CMAKE_CURRENT_SOURCE_DIR}/tuning.toml" "${test_assets}/tuning/z_tests.toml" SYMBOLIC)
add_compile_definitions(TELLBLADE_SOURCE_DIR="${PROJECT_SOURCE_DIR}" TELLBLADE_TEST_ASSETS="${test_assets}")

# Makes the sources in unit/NAME into the program NAME_tests. Further arguments are what it links.
function(tellblade_unit_tests name)
  file(GLOB sources CONFIGURE_DEPENDS "${CMAKE_CURRENT_SOURCE_DIR}/*.cpp")
  add_executable(${name}_tests ${sources})
  target_include_directories(${name}_tests PRIVATE "${PROJECT_SOURCE_DIR}")
  target_compile_options(${name}_tests PRIVATE -O0) # Test code is large and runs once.
  target_link_libraries(${name}_tests PRIVATE GTest::gmock GTest::gtest_main rapidcheck fmt::fmt ${ARGN})
  gtest_discover_tests(${name}_tests TEST_PREFIX ${name}/ DISCOVERY_MODE PRE_TEST DISCOVERY_TIMEOUT 60
    PROPERTIES ENVIRONMENT RC_PARAMS=seed=1)
endfunction()

add_library(heap_meter OBJECT unit/heap_meter.cpp)
target_include_directories(heap_meter PUBLIC "${PROJECT_SOURCE_DIR}")

file(GLOB suites CONFIGURE_DEPENDS unit/*/CMakeLists.txt)
foreach(suite IN LISTS suites)
  get_filename_component(folder "${suite}" DIRECTORY)
  add_subdirectory("${folder}")
endforeach()

# Dropping a script into ticks/ adds a test.
file(GLOB_RECURSE scripts CONFIGURE_DEPENDS RELATIVE "${CMAKE_CURRENT_SOURCE_DIR}" ticks/*.tick)
foreach(script IN LISTS scripts)
  set(overlay "")
  if(script MATCHES "^ticks/examples/")
    set(overlay --assets "${assets}/examples")
  endif()
  add_test(NAME "${script}" COMMAND tellblade run "${CMAKE_CURRENT_SOURCE_DIR}/${script}" ${overlay})
endforeach()

add_subdirectory(cli)
add_subdirectory(frames)
add_subdirectory(fuzz)
add_subdirectory(library)
add_subdirectory(window)
add_subdirectory(bench EXCLUDE_FROM_ALL)
