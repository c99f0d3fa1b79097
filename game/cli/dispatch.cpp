#include <algorithm>
#include <exception>
#include <new>
#include <stdexcept>
#include <utility>
#include <vector>

#include <CLI/CLI.hpp>
#include <fmt/format.h>

#include "engine/formats/input_error.hpp"
#include "engine/platform/folders.hpp"
#include "engine/platform/host.hpp"
#include "engine/platform/window.hpp"
#include "game/cli/command.hpp"

namespace cli {
namespace {

/// A build and the ports have the assets beside the program. An install on Linux has them under `share`.
std::filesystem::path built_in_assets() {
    std::filesystem::path beside = platform::program_folder() / "game-assets";
    std::filesystem::path shared = (platform::program_folder() / "../share/tellblade").lexically_normal();
    if (exists(beside / "tuning")) return beside;
    if (exists(shared)) return shared;
    throw formats::InputError{
        beside,
        fmt::format("the game's files are not here or in {}. If it came as a zip, unpack all of it first",
                    shared.string())};
}

/// The window's options come before any command's name, and a command would never see them.
void refuse_misplaced_options(const CLI::App& parser) {
    for (const CLI::App* command : parser.get_subcommands()) {
        for (const CLI::Option* option : parser.get_options()) {
            const CLI::Option* its_own = command->get_option_no_throw(option->get_name());
            const std::string name = option->get_name();
            if (option->empty() || name == "--assets") continue;
            throw std::invalid_argument{
                its_own == nullptr ? fmt::format("`{}` has no option {}", command->get_name(), name)
                                   : fmt::format("give {} after `{}`, and once", name, command->get_name())};
        }
    }
}

/// In the order in which they were typed: before the command's name, and then after it.
std::vector<content::Mod> mods_given(const CLI::App& parser) {
    std::vector<content::Mod> mods;
    const auto add_those_of = [&](const CLI::App& command) {
        for (const std::string& source : command.get_option("--assets")->results()) {
            if (!source.empty()) mods.emplace_back(source);
        }
    };
    add_those_of(parser);
    for (const CLI::App* command : parser.get_subcommands()) add_those_of(*command);
    return mods;
}

}  // namespace

ExitCode dispatch(std::vector<std::string> arguments) {
    CLI::App parser{"Tellblade, a top-down action game. With no command, it opens the game.", "tellblade"};
    parser.set_version_flag("--version", "tellblade " TELLBLADE_VERSION);
    parser.require_subcommand(0, 1);

    std::vector<std::pair<CLI::App*, Action>> commands;
    const auto declare = [&](CLI::App* command, Action (*declare_options)(CLI::App&)) {
        commands.emplace_back(command, declare_options(*command));
        command
            ->add_option("--assets",
                         "Lay this folder or zip over the built-in assets; of several, the later wins")
            ->type_name("MOD")
            ->multi_option_policy(CLI::MultiOptionPolicy::TakeAll);
    };
    declare(parser.add_subcommand("run", "Run tick scripts, with no display or sound"), declare_run);
    declare(parser.add_subcommand("replay", "Show a tick script in the window"), declare_replay);
    declare(parser.add_subcommand("bot", "Play whole runs, with no display or sound"), declare_bot);
    declare(parser.add_subcommand("balance", "Measure the game's balance with the bot"), declare_balance);
    declare(parser.add_subcommand("solve", "Try every set of edits that a puzzle allows"), declare_solve);
    declare(parser.add_subcommand("machines", "List the state charts, or print one"), declare_machines);
    declare(parser.add_subcommand("check", "Check maps, sheets, monsters, puzzles, tuning and scripts"),
            declare_check);
    declare(parser.add_subcommand("map", "Draw a map's tile and image layers"), declare_map);
    declare(parser.add_subcommand("words", "List the senses and verbs of monster files"), declare_words);
    declare(parser.add_subcommand("tuning", "Print the tuning keys, as a tuning file"), declare_tuning);
    declare(&parser, declare_play);

    try {
        std::ranges::reverse(arguments);  // As CLI11 takes them.
        parser.parse(std::move(arguments));
        refuse_misplaced_options(parser);
        const content::Assets assets{built_in_assets(), mods_given(parser)};
        return std::ranges::find_if(commands, [](const auto& command) { return command.first->parsed(); })
            ->second(assets);
    } catch (const CLI::ParseError& error) {
        return parser.exit(error) == 0 ? ExitCode::success : ExitCode::bad_input;
    } catch (const platform::NoDisplay& error) {
        const std::string reason = *error.what() == '\0' ? "" : fmt::format("SDL says: {}\n", error.what());
        platform::host::report_failure(
            reason +
            "There is no display to open the game on. Without one, `tellblade run SCRIPT` plays tick "
            "scripts.");
        return ExitCode::bad_input;
    } catch (const std::bad_alloc&) {
        platform::host::report_failure("There is not enough memory to go on.");
        return ExitCode::bad_input;
    } catch (const std::exception& error) {
        platform::host::report_failure(error.what());
        return ExitCode::bad_input;
    }
}

}  // namespace cli
