# SDL's own JavaScript needs malloc and createContext.
target_link_options(tellblade PRIVATE
  -sMODULARIZE -sEXPORT_ES6 -sENVIRONMENT=web -sINVOKE_RUN=0 -sFORCE_FILESYSTEM
  -sALLOW_MEMORY_GROWTH -sSTACK_SIZE=8MB -sGL_ENABLE_GET_PROC_ADDRESS
  -sEXPORTED_FUNCTIONS=_main,_malloc
  -sEXPORTED_RUNTIME_METHODS=callMain,ccall,createContext,FS,stringToNewUTF8)

target_link_libraries(tellblade_platform PRIVATE nlohmann_json::nlohmann_json) # For what it tells the page.

set(system "${EMSCRIPTEN_ROOT_PATH}/system/lib")
add_notice(emscripten "${EMSCRIPTEN_ROOT_PATH}/LICENSE" "${system}/libc/musl/COPYRIGHT" "${system}/libcxx/LICENSE.TXT")

# make_site.sh packs these.
install_game(PROGRAM . ASSETS game-assets DOCS .)
install(FILES "$<TARGET_FILE_DIR:tellblade>/tellblade.wasm" DESTINATION .)
