add_library(tellblade_fsm INTERFACE)
add_library(tellblade::fsm ALIAS tellblade_fsm)
target_compile_features(tellblade_fsm INTERFACE cxx_std_20)
target_include_directories(tellblade_fsm INTERFACE "$<BUILD_INTERFACE:${CMAKE_CURRENT_SOURCE_DIR}/include>")
