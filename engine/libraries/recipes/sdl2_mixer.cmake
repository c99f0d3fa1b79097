compile_library(SDL2_mixer::SDL2_mixer HEADERS include
  SOURCES src/*.c src/codecs/load_*.c src/codecs/mp3utils.c src/codecs/music_ogg_stb.c src/codecs/music_wav.c
  DEFINE MUSIC_OGG OGG_USE_STB MUSIC_WAV
  LINK SDL2::SDL2)
target_include_directories(${library} PRIVATE "${source}/src" "${source}/src/codecs")
