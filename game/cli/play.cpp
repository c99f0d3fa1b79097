#include <memory>
#include <tuple>

#include <CLI/CLI.hpp>

#include "game/cli/command.hpp"
#include "game/cli/options.hpp"
#include "game/content/puzzles/puzzle_files.hpp"
#include "game/content/rules_files.hpp"

namespace cli {
namespace {

struct PlayOptions {
    std::string seed;
    std::string room;
    std::string puzzle;
    int horde = -1;
    std::string record;
    std::string trace;
};

std::optional<sim::RoomStart> start_asked_for(const PlayOptions& options, std::uint64_t seed) {
    if (options.horde >= 0)
        return sim::RoomStart{.mode = sim::Mode::survival, .horde_size = options.horde, .seed = seed};
    if (options.room.empty()) return std::nullopt;
    const headless::ModeLine& asked = headless::mode_line("room", options.room);
    return sim::RoomStart{
        .mode = asked.mode, .room = asked.name.empty() ? content::room_id(options.room) : "", .seed = seed};
}

}  // namespace

Action declare_play(CLI::App& parser) {
    const auto options = std::make_shared<PlayOptions>();
    parser.add_option("--seed", options->seed, "The seed of each new run")->type_name("N");
    CLI::Option* room =
        parser.add_option("--room", options->room, "Go straight into this map, or arena, or dungeon")
            ->type_name("FILE");
    parser
        .add_option("--horde", options->horde, "Go straight into the horde mode, against this many at first")
        ->type_name("N")
        ->check(CLI::Range(0, sim::max_horde))
        ->excludes(room);
    parser.add_option("--puzzle", options->puzzle, "Go straight into this puzzle: a name, or a .toml file")
        ->type_name("PUZZLE")
        ->excludes(room, "--horde");
    parser.add_option("--record", options->record, "Write what is played as a tick script")
        ->type_name("FILE");
    parser.add_option("--trace", options->trace, "Write a line of JSON for each tick; - is standard output")
        ->type_name("FILE");

    return [options](const content::Assets& assets) {
        screens::Launch launch{.trace = options->trace, .record = options->record};
        if (!options->seed.empty()) launch.seed = seed_from(options->seed);
        launch.straight_into = start_asked_for(*options, launch.seed.value_or(1));
        if (!options->puzzle.empty()) {
            launch.puzzle = content::puzzles::find_puzzle(assets, options->puzzle);
            std::ignore =
                content::load_rules(assets, {.mode = sim::Mode::puzzle, .room = launch.puzzle.string()});
        }
        open_window(assets, std::move(launch));
        return ExitCode::success;
    };
}

}  // namespace cli
