#include "assets/forge/common/workshop.hpp"
#include "assets/forge/interface/font.hpp"

int main(int argc, char** argv) {
    using forge::bake_font;
    using Path = std::filesystem::path;
    return forge::run_workshop(
        {argv, argv + argc},
        {{"font", [](const Path& assets) { bake_font(forge::small_face(), assets / "sprites/font"); }},
         {"font_large",
          [](const Path& assets) { bake_font(forge::large_face(), assets / "sprites/font_large"); }}});
}
