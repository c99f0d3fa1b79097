# Only zips in memory, stored or deflated.
foreach(bits 8 16 32 64)
  set(ZIP_INT${bits}_T int${bits}_t)
  set(ZIP_UINT${bits}_T uint${bits}_t)
endforeach()
set(LIBZIP_TYPES_INCLUDE "#include <inttypes.h>")
set(ZIP_NULLABLE_DEFINES "#define _Nullable\n#define _Nonnull")
set(ZIP_STATIC ON)
configure_file("${source}/cmake-zipconf.h.in" "${zip_BINARY_DIR}/zipconf.h")
file(CONFIGURE OUTPUT "${zip_BINARY_DIR}/private/config.h" CONTENT [[
#include <strings.h>
#define HAVE_FSEEKO
#define HAVE_FTELLO
#define HAVE_STDBOOL_H
#define HAVE_STRCASECMP
#define HAVE_UNISTD_H
#define SIZEOF_OFF_T 8
]])

# Its own build makes the table of messages from the comments in its header.
file(STRINGS "${source}/lib/zip.h" errors REGEX "^#define ZIP_ER_")
list(TRANSFORM errors REPLACE ".*/\\* . (.*) \\*/" "\"\\1\"" OUTPUT_VARIABLE messages)
list(LENGTH messages count)
list(JOIN messages ", " messages)
file(CONFIGURE OUTPUT "${zip_BINARY_DIR}/messages.c" CONTENT [[
const char* const _zip_err_str[] = {${messages}};
const int _zip_nerr_str = ${count};
const int _zip_err_type[${count}] = {0};
]])

file(GLOB files "${source}/lib/*.c")
list(FILTER files EXCLUDE REGEX "/zip_[a-z0-9_]*(bzip2|xz|crypto|aes|random|win32|mkstempm|named)[a-z0-9_]*\\.c$")
if(WIN32)
  list(APPEND files lib/zip_random_win32.c lib/zip_source_file_win32*.c)
else()
  list(APPEND files lib/zip_mkstempm.c lib/zip_random_unix.c lib/zip_source_file_stdio_named.c)
endif()
compile_library(zip::zip HEADERS lib "${zip_BINARY_DIR}" SOURCES ${files} "${zip_BINARY_DIR}/messages.c" LINK ZLIB::ZLIB)
target_include_directories(${library} PRIVATE "${zip_BINARY_DIR}/private")
