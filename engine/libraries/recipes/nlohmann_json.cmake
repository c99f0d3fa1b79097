compile_library(nlohmann_json::nlohmann_json HEADERS include)
