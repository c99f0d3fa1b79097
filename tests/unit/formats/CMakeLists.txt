# The tests compress tile data themselves.
tellblade_unit_tests(formats tellblade_platform ZLIB::ZLIB zstd::zstd)
