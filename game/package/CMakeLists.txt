set(assets "${PROJECT_SOURCE_DIR}/assets")
set(CMAKE_INSTALL_DEFAULT_COMPONENT_NAME game)

file(GLOB font_notice /usr/share/doc/xfonts-efont-unicode/copyright /usr/share/licenses/efont-unicode*/*)
add_notice(efont-unicode ${font_notice})

# install_game(PROGRAM FOLDER ASSETS FOLDER DOCS FOLDER): what every package holds.
function(install_game)
  cmake_parse_arguments(PARSE_ARGV 0 to "" "PROGRAM;ASSETS;DOCS" "")
  install(TARGETS tellblade RUNTIME DESTINATION ${to_PROGRAM})
  install(DIRECTORY "${assets}/" DESTINATION ${to_ASSETS} PATTERN forge EXCLUDE PATTERN "*.tiled-session" EXCLUDE)
  install(FILES ${TELLBLADE_FONT_FILES} DESTINATION ${to_ASSETS}/unicode-font)
  install(DIRECTORY "${PROJECT_BINARY_DIR}/notices" DESTINATION ${to_DOCS})
endfunction()

if(WIN32)
  add_subdirectory(windows)
elseif(EMSCRIPTEN)
  add_subdirectory(web)
else()
  add_subdirectory(linux)
endif()
