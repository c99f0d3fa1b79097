find_package(PkgConfig QUIET)
if(PKG_CONFIG_FOUND)
  pkg_check_modules(sndfile QUIET IMPORTED_TARGET sndfile)
endif()
if(NOT sndfile_FOUND)
  message(STATUS "libsndfile is missing: the forge is left out")
  return()
endif()

tellblade_layer(forge_common common PUBLIC tellblade_platform fmt::fmt
  PRIVATE nlohmann_json::nlohmann_json ZLIB::ZLIB)
tellblade_layer(forge_puppet puppet PUBLIC tellblade_forge_common)

# Each workshop is a program, forge_NAME ASSETS_FOLDER [PIECE...], with a target bake_NAME that runs it.
add_custom_target(forge)
add_custom_target(bake)
function(forge_workshop name)
  file(GLOB_RECURSE sources CONFIGURE_DEPENDS "${name}/*.cpp")
  add_executable(forge_${name} ${sources})
  target_link_libraries(forge_${name} PRIVATE ${ARGN})
  add_custom_target(bake_${name} forge_${name} "${PROJECT_SOURCE_DIR}/assets" VERBATIM)
  add_dependencies(forge forge_${name})
  add_dependencies(bake bake_${name})
endfunction()

forge_workshop(cast tellblade_forge_puppet)
forge_workshop(scenery tellblade_forge_puppet)
forge_workshop(interface tellblade_forge_puppet)
forge_workshop(sound tellblade_forge_common PkgConfig::sndfile)
