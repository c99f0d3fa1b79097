#include "assets/forge/common/workshop.hpp"
#include "assets/forge/interface/font.hpp"
#include "assets/forge/interface/pieces.hpp"
#include "engine/platform/png.hpp"

namespace forge {
namespace {

void bake_fonts(const std::filesystem::path& assets) {
    bake_font(small_face(), assets / "sprites/font");
    bake_font(large_face(), assets / "sprites/font_large");
}

void bake_interface(const std::filesystem::path& assets) {
    CornerSheet sheet;
    add_furniture(sheet);
    add_logo(sheet);
    sheet.save(assets / "sprites/interface");
}

void bake_icons(const std::filesystem::path& assets) {
    SheetWriter sheet;
    add_icons(sheet);
    add_marks(sheet);
    sheet.save(assets / "sprites/icons");
    platform::save_png(application_icon(), assets / "icon.png");
}

void bake_actions(const std::filesystem::path& assets) {
    SheetWriter sheet;
    add_actions(sheet);
    sheet.save(assets / "sprites/actions");
}

}  // namespace
}  // namespace forge

int main(int argc, char** argv) {
    return forge::run_workshop({argv, argv + argc}, {{"fonts", forge::bake_fonts},
                                                     {"interface", forge::bake_interface},
                                                     {"icons", forge::bake_icons},
                                                     {"actions", forge::bake_actions}});
}
