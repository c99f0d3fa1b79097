#include <memory>

#include <CLI/CLI.hpp>

#include "game/cli/command.hpp"
#include "game/cli/options.hpp"
#include "game/content/monster_files.hpp"
#include "game/headless/script_mods.hpp"

namespace cli {

Action declare_replay(CLI::App& parser) {
    struct Options {
        std::string script;
        std::string record;
        std::string trace;
    };
    const auto options = std::make_shared<Options>();
    parser.add_option("SCRIPT", options->script, "A recording, or any other tick script")->required();
    parser
        .add_option("--record", options->record, "After taking over, write the whole game as a tick script")
        ->type_name("FILE");
    parser.add_option("--trace", options->trace, "After taking over, write a line of JSON for each tick")
        ->type_name("FILE");

    return [options](const content::Assets& given) {
        const content::Assets assets = headless::assets_for_script(options->script, given);
        open_window(assets, {.trace = options->trace,
                             .record = options->record,
                             .replay = headless::read_script(options->script,
                                                             content::load_monsters(assets).roster)});
        return ExitCode::success;
    };
}

}  // namespace cli
