tellblade_unit_tests(sim tellblade_headless heap_meter)
set_source_files_properties(reach_test.cpp PROPERTIES COMPILE_OPTIONS -O2) # It does much geometry of its own.
