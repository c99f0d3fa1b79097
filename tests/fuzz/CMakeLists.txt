add_library(fuzz_readers STATIC readers.cpp)
target_link_libraries(fuzz_readers PUBLIC tellblade_screens)

add_executable(fuzz_tests findings_test.cpp)
target_link_libraries(fuzz_tests PRIVATE fuzz_readers GTest::gmock GTest::gtest_main)
add_test(NAME fuzz/findings COMMAND fuzz_tests)
set_tests_properties(fuzz/findings PROPERTIES TIMEOUT 120)

# Only Clang can link this, but every build lists it for clang-tidy.
add_executable(fuzzer EXCLUDE_FROM_ALL fuzzer.cpp)
target_link_libraries(fuzzer PRIVATE fuzz_readers -fsanitize=fuzzer)
if(CMAKE_CXX_COMPILER_ID STREQUAL Clang)
  # Tracing the comparisons in loops over grids and pixels would slow every input, and guide none.
  foreach(layer nav gfx)
    target_compile_options(tellblade_${layer} PRIVATE -fno-sanitize-coverage=trace-cmp)
  endforeach()
endif()
