compile_library(CLI11::CLI11 HEADERS include)
