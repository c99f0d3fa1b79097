compile_library(box2d::box2d HEADERS include SOURCES src/collision/*.cpp src/common/*.cpp src/dynamics/*.cpp)
target_include_directories(${library} PRIVATE "${source}/src")
set_target_properties(${library} PROPERTIES UNITY_BUILD ON UNITY_BUILD_BATCH_SIZE 0)
