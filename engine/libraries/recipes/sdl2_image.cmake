# The formats that need no other library.
compile_library(SDL2_image::SDL2_image HEADERS . SOURCES IMG.c IMG_[a-z]*.c
  DEFINE USE_STBIMAGE LOAD_BMP LOAD_GIF LOAD_JPG LOAD_PNG LOAD_QOI LOAD_TGA SDL_IMAGE_SAVE_JPG=0
  LINK SDL2::SDL2)
