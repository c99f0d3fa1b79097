# The tests compress tile data themselves.
find_package(PkgConfig REQUIRED)
find_package(ZLIB REQUIRED)
pkg_check_modules(zstd REQUIRED IMPORTED_TARGET libzstd)
tellblade_unit_tests(formats tellblade_platform ZLIB::ZLIB PkgConfig::zstd)
