tellblade_unit_tests(screens tellblade_screens SDL2::SDL2)
