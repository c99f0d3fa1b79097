# Links the font for all scripts beyond Latin-1 into the build folder, where the game looks for it.
# TELLBLADE_FONT_FILES lists its files, and is empty if they were not found.
find_path(TELLBLADE_FONT_FOLDER b12.pcf.gz
  PATHS /usr/share/fonts /usr/local/share/fonts
  PATH_SUFFIXES X11/misc misc efont-unicode
  DOC "The folder with b12.pcf.gz and b14.pcf.gz of efont-unicode"
  NO_DEFAULT_PATH NO_CMAKE_FIND_ROOT_PATH)

set(font_files "${TELLBLADE_FONT_FOLDER}/b14.pcf.gz" "${TELLBLADE_FONT_FOLDER}/b12.pcf.gz")
file(REMOVE_RECURSE "${PROJECT_BINARY_DIR}/unicode-font")
if(EXISTS "${TELLBLADE_FONT_FOLDER}/b14.pcf.gz" AND EXISTS "${TELLBLADE_FONT_FOLDER}/b12.pcf.gz")
  file(MAKE_DIRECTORY "${PROJECT_BINARY_DIR}/unicode-font")
  foreach(font_file IN LISTS font_files)
    cmake_path(GET font_file FILENAME name)
    file(CREATE_LINK "${font_file}" "${PROJECT_BINARY_DIR}/unicode-font/${name}" SYMBOLIC COPY_ON_ERROR)
  endforeach()
else()
  set(font_files "")
  message(WARNING "efont-unicode was not found, so the game cannot show Korean or other letters beyond Latin-1. "
                  "Install it (xfonts-efont-unicode on Debian), or set TELLBLADE_FONT_FOLDER.")
endif()
set(TELLBLADE_FONT_FILES "${font_files}" CACHE INTERNAL "")
