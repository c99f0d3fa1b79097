#include <memory>

#include <CLI/CLI.hpp>

#include "engine/formats/input_error.hpp"
#include "engine/gfx/tile_painter.hpp"
#include "game/cli/command.hpp"
#include "game/cli/output_guard.hpp"
#include "game/view/picture/actors/cast.hpp"

namespace cli {

Action declare_map(CLI::App& parser) {
    struct Options {
        std::string map;
        std::string picture;
    };
    const auto options = std::make_shared<Options>();
    parser.add_option("FILE", options->map, "A Tiled map")->required();
    parser.add_option("--png", options->picture, "Where to save the picture")->required()->type_name("OUT");

    return [options](const content::Assets& assets) {
        const gfx::TilePainter painter{formats::read_tiled_map(options->map, assets.read_options()),
                                       view::image_loader(assets)};
        OutputGuard guard{assets};
        for (const std::filesystem::path& source : painter.map().sources) guard.reads(source);
        guard.check(OutputKind::picture, options->picture);
        if (painter.bounds().empty()) throw formats::InputError{options->map, "the map has nothing to draw"};
        save_picture(painter.paint(painter.bounds()), options->picture);
        return ExitCode::success;
    };
}

}  // namespace cli
