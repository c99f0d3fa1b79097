# The state machine core as others meet it: its guide, its compile errors and the ways to get it.

set(core "${PROJECT_SOURCE_DIR}/engine/fsm")

# Built without exceptions or RTTI, as many games are.
function(tellblade_fsm_program name source)
  add_executable(fsm_${name} "${source}")
  target_link_libraries(fsm_${name} PRIVATE tellblade::fsm)
  target_compile_options(fsm_${name} PRIVATE -O0 -fno-exceptions -fno-rtti)
  set_target_properties(fsm_${name} PROPERTIES RUNTIME_OUTPUT_DIRECTORY "${CMAKE_CURRENT_BINARY_DIR}")
endfunction()

function(tellblade_fsm_example name output)
  tellblade_fsm_program(${name} "${core}/examples/${name}.cpp")
  add_test(NAME library/example/${name} COMMAND fsm_${name})
  set_tests_properties(library/example/${name} PROPERTIES PASS_REGULAR_EXPRESSION "${output}")
endfunction()

string(REPEAT "Ada winds up\nAda strikes\n" 4 four_attacks)
tellblade_fsm_example(guard "^Halt! 2 m\n$")
tellblade_fsm_example(four_ways "^${four_attacks}$")
tellblade_fsm_example(boss "^stateDiagram-v2\n.*\nfight/stalk\nfight/rage\ndead\n$")
tellblade_fsm_example(soldier "^30 Hz: 40 shots, standing\n60 Hz: 40 shots, standing\n240 Hz: 40 shots, standing\n$")
tellblade_fsm_example(enemies "^Drone fires\nTurret fires\nDrone fires\n$")
tellblade_fsm_example(from_data "^orc: there is no guard \"is_far\", in the row from attack to approach\nattack\n$")
tellblade_fsm_example(crowd "^1 0 flee\n$")
tellblade_fsm_example(edit "^6\norc: there is no state \"sleep\", in the row from approach to sleep\nattack\n$")

add_test(NAME library/example/boss_diagram COMMAND sh -c
  [[test "$("$0" | grep -E '^(stateDiagram| )')" = "$(sed -n '/^stateDiagram/,/^`/p' "$1" | sed '$d')"]]
  $<TARGET_FILE:fsm_boss> "${core}/README.md")

tellblade_fsm_program(illegal_request illegal_request.cpp)
add_test(NAME library/without_exceptions_an_error_aborts
  COMMAND sh -c "ulimit -c 0; \"$0\"; echo status $?" $<TARGET_FILE:fsm_illegal_request>)
set_tests_properties(library/without_exceptions_an_error_aborts PROPERTIES
  PASS_REGULAR_EXPRESSION "gate: no row marked on_request leads from shut to open\n.*status 134")

tellblade_fsm_program(saved_game saved_game.cpp)
add_test(NAME library/a_snapshot_resumes_in_another_process COMMAND sh -c
  [[test "$("$0" save | "$0" load)" = "$("$0" play_on)" && "$0" play_on]] $<TARGET_FILE:fsm_saved_game>)
set_tests_properties(library/a_snapshot_resumes_in_another_process PROPERTIES
  PASS_REGULAR_EXPRESSION "^red red green green green\\* red \n$")

# The linter brings Clang with it.
find_program(TELLBLADE_CLANG clang++-22)
if(TELLBLADE_CLANG)
  add_test(NAME library/route/clang_destroys_each_frame_once COMMAND sh -c [["$0" -std=c++20 "$1" "$2" -o frames && ./frames]]
    "${TELLBLADE_CLANG}" "-I${core}/include" "${CMAKE_CURRENT_SOURCE_DIR}/frames.cpp")
  set_tests_properties(library/route/clang_destroys_each_frame_once PROPERTIES
    PASS_REGULAR_EXPRESSION "^[(][)]thrown[(][)][(][)]\n$")
endif()

# Each mistake in mistakes.cpp must stop the compiler with this message and little else, and with none the file must compile.
set(compile "${CMAKE_CXX_COMPILER}" -std=c++20 -fsyntax-only "-I${core}/include"
  "${CMAKE_CURRENT_SOURCE_DIR}/mistakes.cpp")
add_library(fsm_no_mistake OBJECT mistakes.cpp)
target_link_libraries(fsm_no_mistake PRIVATE tellblade::fsm)
function(tellblade_fsm_mistake name message)
  string(TOUPPER ${name} macro)
  set(too_many_lines 30)
  if(CMAKE_CXX_COMPILER_ID MATCHES "Clang") # It prints a long message as several strings, and more notes.
    set(too_many_lines 50)
    string(REPLACE " " ".* " message "${message}")
  endif()
  add_test(NAME library/promise10/${name} COMMAND sh -c
    [["$@" 2>&1 | awk "{ print } NR == $0 { print \"too many lines\" }"]] ${too_many_lines} ${compile} -D${macro})
  set_tests_properties(library/promise10/${name} PROPERTIES
    PASS_REGULAR_EXPRESSION "error.*fsm: ${message}" FAIL_REGULAR_EXPRESSION "too many lines")
endfunction()

tellblade_fsm_mistake(state_of_another_enum "the chart lacks this state: it is of another type")
tellblade_fsm_mistake(state_with_no_enumerator "the chart lacks this state: it has no enumerator")
tellblade_fsm_mistake(state_described_twice "this state is described twice")
tellblade_fsm_mistake(enum_with_a_gap "the enumerators must run from 0 without a gap")
tellblade_fsm_mistake(parent_as_coroutine "only a leaf can be a coroutine, in state fight")
tellblade_fsm_mistake(history_of_a_leaf "only a state with children has history, in the row from jab to idle")
tellblade_fsm_mistake(row_to_nowhere "a row needs a target, or else an action, in the row from jab")
tellblade_fsm_mistake(unlisted_event "this event is not among the chart's fsm::Events")
tellblade_fsm_mistake(guard_that_writes "a guard, a timer or a weight only reads")
tellblade_fsm_mistake(action_before_its_event "this callback takes an event: write on")
tellblade_fsm_mistake(guard_with_no_name "a guard needs a name")
tellblade_fsm_mistake(coroutine_as_enter "this function is a coroutine")
tellblade_fsm_mistake(fraction_of_a_tick "ticks are whole numbers")
tellblade_fsm_mistake(duration_in_a_chart_of_ticks "this needs fsm::Durations")
tellblade_fsm_mistake(hook_that_fits_no_actor "an object's enter, update, physics_update and exit are public")
tellblade_fsm_mistake(weight_without_chance "a weight needs a source of chance, in the row from jab to idle")
tellblade_fsm_mistake(state_with_no_way_out "no row can lead out, and it is not final, in state jab")
tellblade_fsm_mistake(unreachable_state "no row can lead here from the start, in state fight of idler")
tellblade_fsm_mistake(two_triggers "a row has one trigger: .* in the row from jab to idle")
tellblade_fsm_mistake(two_events "a row waits for one event")
tellblade_fsm_mistake(timer_into_its_source "this timer leads to where the machine is: .* in the row from jab to jab")
tellblade_fsm_mistake(enter_that_needs_its_event "this callback takes an event: .* An enter takes const Event")
tellblade_fsm_mistake(step_as_a_float "a step is a std::chrono duration")
tellblade_fsm_mistake(crowd_with_coroutines "a crowd takes no chart with fsm::Coroutines")
tellblade_fsm_mistake(tag_of_another_enum "this tag is not of the enum")
if(CMAKE_CXX_COMPILER_ID STREQUAL "GNU" AND CMAKE_CXX_COMPILER_VERSION VERSION_LESS 13)
  tellblade_fsm_mistake(capture_in_an_await "GCC 12 would destroy this lambda's captures twice")
endif()

foreach(route install_core install_root add_core add_root fetch_core fetch_root)
  add_test(NAME library/route/${route} COMMAND "${CMAKE_COMMAND}" -DROUTE=${route}
    "-DROOT=${PROJECT_SOURCE_DIR}" "-DSCRATCH=${CMAKE_CURRENT_BINARY_DIR}/${route}"
    "-DGENERATOR=${CMAKE_GENERATOR}" "-DCOMPILER=${CMAKE_CXX_COMPILER}"
    -P "${CMAKE_CURRENT_SOURCE_DIR}/route.cmake")
endforeach()

add_test(NAME library/route/exported_charts COMMAND bash "${CMAKE_CURRENT_SOURCE_DIR}/exported_charts.sh"
  "$<TARGET_FILE:tellblade>" "${CMAKE_CXX_COMPILER}")
set_tests_properties(library/route/exported_charts PROPERTIES TIMEOUT 300)

add_subdirectory(shooter)
