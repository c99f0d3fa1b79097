compile_library(fmt::fmt HEADERS include SOURCES src/format.cc)
