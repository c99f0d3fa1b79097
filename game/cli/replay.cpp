#include <memory>

#include <CLI/CLI.hpp>

#include "engine/formats/input_error.hpp"
#include "engine/platform/folders.hpp"
#include "game/cli/command.hpp"
#include "game/content/rules_files.hpp"
#include "game/screens/window_loop.hpp"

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

    return [options](const content::Assets& assets) {
        screens::Launch launch{.trace = options->trace,
                               .record = options->record,
                               .replay = headless::read_script(options->script)};
        for (const std::string& output : {options->record, options->trace}) {
            std::error_code error;
            if (std::filesystem::equivalent(options->script, output, error))
                throw formats::InputError{options->script, "--record or --trace would overwrite this script"};
        }
        // A fault in the map is reported before any window opens.
        std::ignore = content::load_rules(assets, launch.replay->start);
        launch.user_folder = platform::user_folder("tellblade");
        screens::run_in_window(assets, launch);
        return ExitCode::success;
    };
}

}  // namespace cli
