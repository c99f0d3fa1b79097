tellblade_unit_tests(platform tellblade_platform SDL2::SDL2)
