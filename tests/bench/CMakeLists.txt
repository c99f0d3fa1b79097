add_executable(game_bench game_main.cpp game_drawing.cpp game_horde.cpp game_memory.cpp game_puzzles.cpp game_rewind.cpp
  game_workshop.cpp)
target_link_libraries(game_bench PRIVATE tellblade_screens heap_meter box2d::box2d fmt::fmt)
add_custom_target(benchmarks DEPENDS game_bench)

find_package(benchmark QUIET)
if(NOT benchmark_FOUND)
  message(STATUS "Google Benchmark is missing: the state machine benchmark is left out")
  return()
endif()

find_package(Boost QUIET)
if(Boost_FOUND)
  add_library(fsm_bench_tableless OBJECT fsm_switch.cpp)
  target_compile_definitions(fsm_bench_tableless PRIVATE SWITCH_CROWD=tableless_switch_crowd)
  target_compile_options(fsm_bench_tableless PRIVATE -fno-jump-tables)

  add_library(fsm_bench_msm OBJECT fsm_msm.cpp)
  set_target_properties(fsm_bench_msm PROPERTIES CXX_STANDARD 17) # Boost 1.74's MSM is not valid C++20.
  target_compile_definitions(fsm_bench_msm PRIVATE BOOST_ALLOW_DEPRECATED_HEADERS BOOST_BIND_GLOBAL_PLACEHOLDERS)
  target_link_libraries(fsm_bench_msm PRIVATE Boost::headers)

  add_executable(fsm_bench fsm_main.cpp fsm_core.cpp fsm_crowd.cpp fsm_runtime.cpp fsm_runtime_crowd.cpp fsm_switch.cpp)
  add_dependencies(benchmarks fsm_bench)
  target_compile_definitions(fsm_bench PRIVATE SWITCH_CROWD=switch_crowd)
  target_link_libraries(fsm_bench PRIVATE
    fsm_bench_msm fsm_bench_tableless heap_meter tellblade::fsm benchmark::benchmark fmt::fmt)

  add_executable(fsm_garrison garrison_main.cpp garrison_compiled.cpp garrison_runtime.cpp garrison_switch.cpp)
  add_dependencies(benchmarks fsm_garrison)
  target_link_libraries(fsm_garrison PRIVATE tellblade::fsm fmt::fmt)

  foreach(target fsm_bench fsm_bench_msm fsm_bench_tableless fsm_garrison)
    target_include_directories(${target} PRIVATE "${PROJECT_SOURCE_DIR}")
    target_compile_options(${target} PRIVATE -O2 -DNDEBUG)
    set_target_properties(${target} PROPERTIES UNITY_BUILD OFF)
  endforeach()
else()
  message(STATUS "Boost is missing: the state machine benchmark is left out")
endif()
