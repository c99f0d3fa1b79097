#include "assets/forge/cast/puppets/puppets.hpp"
#include "assets/forge/common/workshop.hpp"

namespace {

/// The piece that fills a sheet and saves it as sprites/NAME.
forge::Piece sheet_piece(const std::string& name, const std::function<void(forge::SheetWriter&)>& fill) {
    return {name, [=](const std::filesystem::path& assets) {
                forge::SheetWriter sheet;
                fill(sheet);
                sheet.save(assets / "sprites" / name);
            }};
}

forge::Piece creature(const std::string& name, void (*film)(const forge::Stage&)) {
    return sheet_piece(name, [film](forge::SheetWriter& sheet) {
        for (const forge::Facing& facing : forge::facings) film({sheet, facing});
    });
}

}  // namespace

int main(int argc, char** argv) {
    const std::vector<forge::Piece> pieces{
        creature("hero", forge::film_hero),
        creature("slime", forge::film_slime),
        creature("skeleton", forge::film_skeleton),
        creature("sentinel", forge::film_sentinel),
        creature("sentinel_ally", forge::film_sentinel_ally),
        creature("archer", forge::film_archer),
        creature("bat", forge::film_bat),
        creature("brute", forge::film_brute),
        creature("bomber", forge::film_bomber),
        creature("burrower", forge::film_burrower),
        creature("mender", forge::film_mender),
        creature("warden", forge::film_warden),
        creature("shade", forge::film_shade),
        sheet_piece("glass", forge::film_glass),
        creature("mite", forge::film_mite),
        creature("splitter", forge::film_splitter),
        creature("splitling", forge::film_splitling),
        creature("wolf", forge::film_wolf),
        creature("alpha", forge::film_alpha),
        creature("mimic", forge::film_mimic),
        sheet_piece("portraits", forge::film_portraits),
    };
    return forge::run_workshop({argv, argv + argc}, pieces);
}
