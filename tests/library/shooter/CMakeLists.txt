# The example in engine/fsm/examples/shooter.
find_package(PkgConfig REQUIRED)
pkg_check_modules(imgui QUIET imgui)
if(NOT imgui_FOUND)
  message(STATUS "Dear ImGui is missing: the shooter's tests are left out")
  return()
endif()

set(example "${core}/examples/shooter")
add_subdirectory("${example}" example)
add_executable(shooter_trace trace.cpp)
target_compile_definitions(shooter_trace PRIVATE WAVES_FILE="${example}/waves.txt")
target_link_libraries(shooter_trace PRIVATE shooter_rules)
foreach(target shooter shooter_rules shooter_trace)
  target_compile_options(${target} PRIVATE -O0)
  set_target_properties(${target} PROPERTIES RUNTIME_OUTPUT_DIRECTORY "${CMAKE_CURRENT_BINARY_DIR}")
endforeach()

function(tellblade_shooter_test name output script)
  add_test(NAME library/shooter/${name} COMMAND sh -c "${script}" $<TARGET_FILE:shooter_trace>)
  set_tests_properties(library/shooter/${name} PROPERTIES PASS_REGULAR_EXPRESSION "${output}")
endfunction()

# A minute is 24 rounds of 2 s of firing and 0.5 s of cooling, and 18 beats of 110 ms fit in 2 s.
tellblade_shooter_test(the_gun_fires_alike_at_any_rate "^30 Hz: 432\n60 Hz: 432\n240 Hz: 432\n$" [["$0" gun]])
tellblade_shooter_test(the_swarm_flies_and_stings_alike_at_any_rate "^ +3 [1-3][0-9][0-9] gnats [0-9.]+, health 4\n$"
  [[("$0" swarm 30 && "$0" swarm 60 && "$0" swarm 240) | uniq -c]])
tellblade_shooter_test(a_charm_has_the_queen_lull_her_swarm_and_wears_off
  "^brood, few\nrouse, many\nrouse charmed, many\nlull charmed, many\nbrood, few\n$" [["$0" charm]])
tellblade_shooter_test(an_early_jump_is_kept_for_a_moment "^5 jumps\n15 does not\n$" [["$0" jump]])

set(resume [[loaded=$("$0" save $moment | "$0" load) && test "$loaded" = "$("$0" play_on $moment)"]])
tellblade_shooter_test(a_save_resumes_in_another_process "^same for 600 frames\n$"
  "moment=busy && ${resume} && echo same for $(echo \"$loaded\" | wc -l) frames")
tellblade_shooter_test(a_saved_charm_and_swarm_resume_in_another_process "^3 edits\n0 edits\n"
  "moment=charmed && ${resume} && echo \"$loaded\" | grep -o '. edits' | uniq")
tellblade_shooter_test(a_save_survives_more_waves "^Loaded.\nswarm, 1 queen\n$"
  [["$0" save charmed | "$0" notice "$(printf 'state new\nstate swarm\nstate calm\nrow calm to swarm\nrow swarm to new after 99')"]])
tellblade_shooter_test(a_save_tells_what_changed_waves_have_lost
  "^Loaded, but waves.txt has changed. The wave swarm is lost. The wave hive goes on without its start.\nhive, 1 queen\n$"
  [["$0" save charmed | "$0" notice "$(printf 'state hive enter add_queen\nstate calm')"]])
tellblade_shooter_test(a_save_that_is_cut_short_is_refused "^refused\n$" [["$0" save | head -c -9 | "$0" load]])
tellblade_shooter_test(a_mistake_in_the_waves_names_its_line
  "^line 3: waves: there is no guard \"dark\".*\nline 2: \"after\" is no key here, or its value is wrong\n$"
  [[printf '\357\273\277state a\r\nstate b\r\nrow a to b when dark' | "$0" read && printf 'state a\nrow a after soon' | "$0" read]])

add_test(NAME library/route/shooter_on_the_installed_library COMMAND bash "${CMAKE_CURRENT_SOURCE_DIR}/installed.sh"
  "${CMAKE_COMMAND}" "${core}" -G "${CMAKE_GENERATOR}" "-DCMAKE_CXX_COMPILER=${CMAKE_CXX_COMPILER}")

find_program(XVFB_RUN xvfb-run)
find_program(XDOTOOL xdotool)
if(XVFB_RUN AND XDOTOOL)
  add_test(NAME library/shooter/window COMMAND "${XVFB_RUN}" --auto-servernum "--server-args=-screen 0 1280x720x24 -noreset"
    bash "${CMAKE_CURRENT_SOURCE_DIR}/window.sh" $<TARGET_FILE:shooter>)
  set_tests_properties(library/shooter/window PROPERTIES TIMEOUT 180 RESOURCE_LOCK display)
endif()
