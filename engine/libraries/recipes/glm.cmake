compile_library(glm::glm HEADERS .)
