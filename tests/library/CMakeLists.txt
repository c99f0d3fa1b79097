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

add_test(NAME library/example/boss_diagram COMMAND sh -c
  [[test "$("$0" | grep -E '^(stateDiagram| )')" = "$(sed -n '/^stateDiagram/,/^`/p' "$1" | sed '$d')"]]
  $<TARGET_FILE:fsm_boss> "${core}/README.md")

tellblade_fsm_program(illegal_request illegal_request.cpp)
add_test(NAME library/without_exceptions_an_error_aborts
  COMMAND sh -c "ulimit -c 0; \"$0\"; echo status $?" $<TARGET_FILE:fsm_illegal_request>)
set_tests_properties(library/without_exceptions_an_error_aborts PROPERTIES
  PASS_REGULAR_EXPRESSION "gate: no row marked on_request leads from shut to open\n.*status 134")

# Each mistake in mistakes.cpp must stop the compiler with this message, and with none the file must compile.
set(compile "${CMAKE_CXX_COMPILER}" -std=c++20 -fsyntax-only "-I${core}/include"
  "${CMAKE_CURRENT_SOURCE_DIR}/mistakes.cpp")
add_library(fsm_no_mistake OBJECT mistakes.cpp)
target_link_libraries(fsm_no_mistake PRIVATE tellblade::fsm)
function(tellblade_fsm_mistake name message)
  string(TOUPPER ${name} macro)
  add_test(NAME library/promise10/${name} COMMAND ${compile} -D${macro})
  set_tests_properties(library/promise10/${name} PROPERTIES PASS_REGULAR_EXPRESSION "error.*fsm: ${message}")
endfunction()

tellblade_fsm_mistake(state_of_another_enum "the chart lacks this state: it is of another type")
tellblade_fsm_mistake(state_with_no_enumerator "the chart lacks this state: it has no enumerator")
tellblade_fsm_mistake(state_described_twice "this state is described twice")
tellblade_fsm_mistake(enum_with_a_gap "the enumerators must run from 0 without a gap")
tellblade_fsm_mistake(parent_as_coroutine "only a leaf can be a coroutine")
tellblade_fsm_mistake(history_of_a_leaf "only a state with children has history")
tellblade_fsm_mistake(row_to_nowhere "a row needs a target, or else an action")
tellblade_fsm_mistake(unlisted_event "this event is not among the chart's fsm::Events")
tellblade_fsm_mistake(guard_that_writes "a callback takes the actor")

foreach(route install_core install_root add_core add_root fetch_core fetch_root)
  add_test(NAME library/route/${route} COMMAND "${CMAKE_COMMAND}" -DROUTE=${route}
    "-DROOT=${PROJECT_SOURCE_DIR}" "-DSCRATCH=${CMAKE_CURRENT_BINARY_DIR}/${route}"
    "-DGENERATOR=${CMAKE_GENERATOR}" "-DCOMPILER=${CMAKE_CXX_COMPILER}"
    -P "${CMAKE_CURRENT_SOURCE_DIR}/route.cmake")
endforeach()

add_subdirectory(monster)
