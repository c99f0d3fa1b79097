tellblade_unit_tests(replay tellblade_screens heap_meter)

add_test(NAME replay/bot_runs COMMAND bash "${CMAKE_CURRENT_SOURCE_DIR}/bot_runs.sh" "$<TARGET_FILE:tellblade>" 1)
