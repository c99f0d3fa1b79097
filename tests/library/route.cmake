# Builds and runs the project in consumer/, which gets the core by one ROUTE: METHOD_core or METHOD_root.

function(run)
  execute_process(COMMAND ${ARGN} COMMAND_ERROR_IS_FATAL ANY)
endfunction()

function(configure source build)
  run("${CMAKE_COMMAND}" -S "${source}" -B "${build}" -G "${GENERATOR}" "-DCMAKE_CXX_COMPILER=${COMPILER}"
    --no-warn-unused-cli -DCMAKE_DISABLE_FIND_PACKAGE_SDL2=ON -DCMAKE_DISABLE_FIND_PACKAGE_box2d=ON ${ARGN})
endfunction()

string(REGEX REPLACE "_.*" "" method "${ROUTE}")
set(source "${ROOT}")
if(ROUTE MATCHES "_core$")
  set(source "${ROOT}/engine/fsm")
endif()
file(REMOVE_RECURSE "${SCRATCH}")

if(method STREQUAL "install")
  configure("${source}" "${SCRATCH}/library" -DTELLBLADE_GAME=OFF)
  run("${CMAKE_COMMAND}" --install "${SCRATCH}/library" --prefix "${SCRATCH}/staged" --component fsm)
  file(RENAME "${SCRATCH}/staged" "${SCRATCH}/prefix") # A package must work wherever it is moved.
endif()

configure("${CMAKE_CURRENT_LIST_DIR}/consumer" "${SCRATCH}/consumer" -DMETHOD=${method} "-DSOURCE=${source}"
  "-DCMAKE_PREFIX_PATH=${SCRATCH}/prefix" "-DEXAMPLE=${ROOT}/engine/fsm/examples/guard.cpp")
run("${CMAKE_COMMAND}" --build "${SCRATCH}/consumer")
run("${SCRATCH}/consumer/my_game")

run("${CMAKE_COMMAND}" --install "${SCRATCH}/consumer" --prefix "${SCRATCH}/shipped")
if(EXISTS "${SCRATCH}/shipped")
  message(FATAL_ERROR "The core added files to its consumer's install")
endif()
