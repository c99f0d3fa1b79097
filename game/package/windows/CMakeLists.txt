enable_language(RC)
find_program(ICOTOOL icotool REQUIRED)
add_custom_command(OUTPUT icon.ico DEPENDS "${assets}/icon.png" COMMAND "${ICOTOOL}" --create --output icon.ico "${assets}/icon.png")
configure_file(tellblade.rc.in tellblade.rc @ONLY)
add_library(windows_resources OBJECT "${CMAKE_CURRENT_BINARY_DIR}/tellblade.rc")
set_source_files_properties("${CMAKE_CURRENT_BINARY_DIR}/tellblade.rc" PROPERTIES OBJECT_DEPENDS "${CMAKE_CURRENT_BINARY_DIR}/icon.ico")

set_target_properties(tellblade PROPERTIES WIN32_EXECUTABLE ON) # No console opens with it.
target_sources(tellblade PRIVATE $<TARGET_OBJECTS:windows_resources>)
# Linux gives a stack of 8 MB, and the limits on nested input were set with that.
target_link_options(tellblade PRIVATE -static LINKER:--stack,8388608,--gc-sections)

add_executable(console_launcher console_launcher.cpp)
set_target_properties(console_launcher PROPERTIES OUTPUT_NAME tellblade SUFFIX .com)
target_link_options(console_launcher PRIVATE -static)

file(GLOB runtime_notice /usr/share/doc/mingw-w64-common/copyright /usr/share/licenses/mingw*-crt/* /usr/share/licenses/mingw*-winpthreads/*)
add_notice(mingw-w64 ${runtime_notice})

install_game(PROGRAM . ASSETS game-assets DOCS .)
install(TARGETS console_launcher RUNTIME DESTINATION .)
install(FILES README.txt DESTINATION .)
install(FILES ../../README.md DESTINATION . RENAME manual.md)
install(FILES ../../CHANGELOG.md DESTINATION .)

set(CPACK_GENERATOR ZIP)
set(CPACK_PACKAGE_FILE_NAME tellblade-${PROJECT_VERSION})
set(CPACK_INSTALL_CMAKE_PROJECTS "${PROJECT_BINARY_DIR};tellblade;game;/")
set(CPACK_STRIP_FILES ON)
set(CPACK_VERBATIM_VARIABLES ON)
include(CPack)
