# Only the reader of PCF, which is the format of the pixel font.
file(CONFIGURE OUTPUT "${freetype_BINARY_DIR}/pcf_module.h" CONTENT "FT_USE_MODULE(FT_Driver_ClassRec, pcf_driver_class)\n")
compile_library(Freetype::Freetype HEADERS include "${freetype_BINARY_DIR}"
  SOURCES src/base/ftbase.c src/base/ftbitmap.c src/base/ftdebug.c src/base/ftinit.c src/base/ftsystem.c
          src/gzip/ftgzip.c src/lzw/ftlzw.c src/pcf/pcf.c
  DEFINE FT2_BUILD_LIBRARY FT_CONFIG_MODULES_H="pcf_module.h" FT_CONFIG_OPTION_SYSTEM_ZLIB
  LINK ZLIB::ZLIB)
