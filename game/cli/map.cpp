#include <memory>

#include <CLI/CLI.hpp>

#include "engine/formats/input_error.hpp"
#include "engine/gfx/tile_painter.hpp"
#include "engine/platform/png.hpp"
#include "game/cli/command.hpp"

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
        const auto load = [&](const std::filesystem::path& image) {
            return platform::load_image(assets.redirect(image));
        };
        const gfx::TilePainter painter{formats::read_tiled_map(options->map), load};
        for (const std::filesystem::path& source : painter.map().sources) {
            std::error_code error;
            if (equivalent(source, options->picture, error))
                throw formats::InputError{source, "the picture would overwrite this part of the map"};
        }
        if (painter.bounds().empty()) throw formats::InputError{options->map, "the map has nothing to draw"};
        platform::save_png(painter.paint(painter.bounds()), options->picture);
        return ExitCode::success;
    };
}

}  // namespace cli
