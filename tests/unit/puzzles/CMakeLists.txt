tellblade_unit_tests(puzzles tellblade_screens SDL2::SDL2)
target_compile_definitions(puzzles_tests PRIVATE TELLBLADE_COMPILER="${CMAKE_CXX_COMPILER}")
