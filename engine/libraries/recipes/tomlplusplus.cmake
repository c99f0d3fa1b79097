# Compiled once, and not again in each file that includes it.
set(implementation "${tomlplusplus_BINARY_DIR}/toml.cpp")
file(CONFIGURE OUTPUT "${implementation}" CONTENT "#define TOML_IMPLEMENTATION\n#include <toml++/toml.h>\n")
compile_library(tomlplusplus::tomlplusplus HEADERS include SOURCES "${implementation}")
target_compile_definitions(${library} PUBLIC TOML_HEADER_ONLY=0)
