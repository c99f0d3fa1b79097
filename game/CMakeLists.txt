tellblade_layer(sim sim PUBLIC tellblade::fsm tellblade_input tellblade_nav tellblade_physics)
tellblade_layer(sound view/sound PUBLIC tellblade_sim tellblade_platform PRIVATE fmt::fmt)

find_package(tomlplusplus REQUIRED)
tellblade_layer(content content PUBLIC tellblade_sim tellblade_formats PRIVATE fmt::fmt tomlplusplus::tomlplusplus)
tellblade_layer(headless headless PUBLIC tellblade_content PRIVATE fmt::fmt nlohmann_json::nlohmann_json)
