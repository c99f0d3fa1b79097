compile_library(zstd::zstd HEADERS lib SOURCES lib/common/*.c lib/decompress/*.c DEFINE ZSTD_DISABLE_ASM)
# The game only unpacks. Its tests pack too.
if(NOT CMAKE_CROSSCOMPILING)
  file(GLOB compressor "${source}/lib/compress/*.c")
  target_sources(${library} PRIVATE ${compressor})
endif()
