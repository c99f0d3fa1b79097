# Each NAME.test.sh runs the program as a person at a terminal would. One that exits with 77 is skipped.
file(GLOB cli_tests CONFIGURE_DEPENDS *.test.sh)
foreach(script IN LISTS cli_tests)
  get_filename_component(name "${script}" NAME_WE)
  add_test(NAME cli/${name} COMMAND bash "${script}" "$<TARGET_FILE:tellblade>")
  set_tests_properties(cli/${name} PROPERTIES TIMEOUT 300 SKIP_RETURN_CODE 77)
endforeach()
