if(NOT (WIN32 OR EMSCRIPTEN))
  # Only SDL's own CMake files can tell which displays and sound servers this system has headers for.
  set(CMAKE_POLICY_DEFAULT_CMP0077 NEW)
  set(CMAKE_POLICY_VERSION_MINIMUM 3.5)
  set(SDL_CCACHE OFF)
  set(SDL_SHARED OFF)
  set(SDL_TEST OFF)
  set(SDL2_DISABLE_INSTALL ON)
  add_subdirectory("${source}" "${sdl2_BINARY_DIR}" EXCLUDE_FROM_ALL)
  get_target_property(headers SDL2-static INTERFACE_INCLUDE_DIRECTORIES)
  set_target_properties(SDL2-static PROPERTIES INTERFACE_SYSTEM_INCLUDE_DIRECTORIES "${headers}")
  return()
endif()

# For these two, SDL comes with a ready configuration, which saves minutes of checks.
set(folders . atomic audio audio/disk audio/dummy cpuinfo dynapi events file haptic hidapi joystick libm locale misc power
  render render/opengles2 render/software sensor stdlib thread timer video video/dummy video/yuv2rgb)
if(WIN32)
  list(APPEND folders audio/directsound audio/wasapi audio/winmm joystick/hidapi joystick/virtual
    render/direct3d render/direct3d11 render/direct3d12 render/opengl sensor/dummy)
  set(systems_own core filesystem haptic joystick loadso locale misc power sensor thread timer video)
  list(TRANSFORM systems_own APPEND /windows)
  set(more src/thread/generic/SDL_syscond.c)
  set(links gdi32 imm32 ole32 oleaut32 setupapi uuid version winmm)
  # MinGW claims the headers of Windows 10, and lacks one of them. So this claims those of 8.1.
  set(definitions _INC_WINSDKVER _WIN32_MAXVER=0x0603)
else()
  list(APPEND folders haptic/dummy loadso/dlopen sensor/dummy thread/generic timer/unix)
  set(systems_own audio filesystem joystick locale misc power video)
  list(TRANSFORM systems_own APPEND /emscripten)
endif()
list(APPEND folders ${systems_own})
list(TRANSFORM folders REPLACE ".+" "src/\\0/*.c")
compile_library(SDL2::SDL2 HEADERS include SOURCES ${folders} ${more} DEFINE ${definitions} LINK ${links})
target_include_directories(${library} PRIVATE "${source}/src/video/khronos")
target_compile_definitions(${library} PUBLIC SDL_MAIN_HANDLED)
# The game does its own drawing and mixing, so none of SDL's code is worth a longer build.
target_compile_options(${library} PRIVATE -O1)
