tellblade_unit_tests(replay tellblade_screens)
target_sources(replay_tests PRIVATE ../sound/allocations.cpp)

add_test(NAME replay/bot_runs COMMAND bash "${CMAKE_CURRENT_SOURCE_DIR}/bot_runs.sh" "$<TARGET_FILE:tellblade>" 1)

add_executable(rewind_bench EXCLUDE_FROM_ALL bench/rewind_bench.cpp)
target_compile_definitions(rewind_bench PRIVATE TELLBLADE_SOURCE_DIR="${PROJECT_SOURCE_DIR}")
target_link_libraries(rewind_bench PRIVATE tellblade_screens fmt::fmt)
