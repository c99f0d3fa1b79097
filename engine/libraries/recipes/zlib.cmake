compile_library(ZLIB::ZLIB HEADERS . SOURCES adler32.c compress.c crc32.c deflate.c inf*.c trees.c uncompr.c zutil.c)
