#include <fmt/format.h>

#include "assets/forge/common/workshop.hpp"
#include "assets/forge/scenery/devices/devices.hpp"
#include "assets/forge/scenery/props/props.hpp"
#include "assets/forge/scenery/tiles/tiles.hpp"

namespace scenery {
namespace {

void bake_tiles(const Theme& theme, const std::filesystem::path& assets) {
    TileSheet sheet;
    for (const auto add : {add_floors, add_walls, add_pools, add_wall_features, add_decals})
        add(sheet, theme);
    std::filesystem::create_directories(assets / "tiles");
    sheet.write(assets / "tiles", theme.name);
}

void bake_props(const Theme& theme, const std::filesystem::path& assets) {
    PropSet props;
    for (const auto add : {add_fixture_previews, add_portals, add_fires, add_stonework, add_clutter}) {
        add(props, theme);
    }
    (theme.molten ? add_vault_furniture : add_crypt_furniture)(props);
    props.write(assets / "tiles", fmt::format("{}_props", theme.name));
}

void bake_foundry(const std::filesystem::path& assets) {
    TileSheet sheet;
    for (const auto add : {add_foundry_floors, add_cold_pool, add_foundry_walls}) add(sheet);
    std::filesystem::create_directories(assets / "tiles");
    sheet.write(assets / "tiles", "foundry");
}

void bake_foundry_props(const std::filesystem::path& assets) {
    PropSet props;
    add_machines(props);
    props.write(assets / "tiles", "foundry_props");
}

/// The piece that saves a sheet as sprites/NAME.
forge::Piece sheet_piece(const std::string& name, forge::SheetWriter (*make)()) {
    return {name, [=](const std::filesystem::path& assets) { make().save(assets / "sprites" / name); }};
}

}  // namespace
}  // namespace scenery

int main(int argc, char** argv) {
    return forge::run_workshop({argv, argv + argc},
                               {{"crypt", std::bind_front(scenery::bake_tiles, scenery::crypt)},
                                {"crypt_props", std::bind_front(scenery::bake_props, scenery::crypt)},
                                {"vault", std::bind_front(scenery::bake_tiles, scenery::vault)},
                                {"vault_props", std::bind_front(scenery::bake_props, scenery::vault)},
                                {"foundry", scenery::bake_foundry},
                                {"foundry_props", scenery::bake_foundry_props},
                                scenery::sheet_piece("fixtures", scenery::fixtures),
                                scenery::sheet_piece("plate", scenery::plate_sheet),
                                scenery::sheet_piece("lever", scenery::lever_sheet),
                                scenery::sheet_piece("gate", scenery::gate_sheet),
                                scenery::sheet_piece("barricade", scenery::barricade_sheet),
                                scenery::sheet_piece("bell", scenery::bell_sheet),
                                scenery::sheet_piece("trap", scenery::trap_sheet),
                                scenery::sheet_piece("rune", scenery::rune_sheet),
                                scenery::sheet_piece("lamp", scenery::lamp_sheet)});
}
