tellblade_unit_tests(insight tellblade_screens)

set(diagrams "${CMAKE_COMMAND}" "-DTELLBLADE=$<TARGET_FILE:tellblade>" "-DPAGE=${PROJECT_SOURCE_DIR}/game/sim/README.md")
add_test(NAME insight/the_manual_has_todays_diagrams COMMAND ${diagrams} -P "${CMAKE_CURRENT_SOURCE_DIR}/diagrams.cmake")
add_custom_target(diagrams COMMAND ${diagrams} -DREFRESH=ON -P "${CMAKE_CURRENT_SOURCE_DIR}/diagrams.cmake" VERBATIM)
add_dependencies(diagrams tellblade)
