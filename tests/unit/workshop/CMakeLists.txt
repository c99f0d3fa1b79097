tellblade_unit_tests(workshop tellblade_screens SDL2::SDL2)
