#include <array>
#include <memory>

#include <CLI/CLI.hpp>
#include <fmt/format.h>
#include <fsm/names.hpp>

#include "engine/formats/input_error.hpp"
#include "game/cli/command.hpp"
#include "game/cli/options.hpp"
#include "game/cli/output_guard.hpp"
#include "game/content/rules_files.hpp"
#include "game/headless/bot/playthrough.hpp"

namespace cli {
namespace {

struct BotOptions {
    std::string seed = "1";
    int runs = 1;
    std::string style = "careful";
    std::filesystem::path record;
    bool json = false;
};

/// Of several runs, each gets its seed in its file's name.
std::filesystem::path recording_path(const BotOptions& options, std::uint64_t seed) {
    std::filesystem::path path = options.record;
    if (options.runs == 1 || path == "-") return path;
    return path.replace_filename(
        fmt::format("{}-{}{}", path.stem().string(), seed, path.extension().string()));
}

void run_bot(const content::Assets& assets, const BotOptions& options) {
    const auto style = choice_from<headless::BotStyle>("style", options.style);
    const std::uint64_t first_seed = seed_from(options.seed);
    OutputGuard guard{assets};
    for (int run = 0; run < options.runs && !options.record.empty(); ++run)
        guard.check(OutputKind::recording, recording_path(options, first_seed + run));

    sim::RoomStart start{.mode = sim::Mode::dungeon, .seed = first_seed};
    const auto rules = content::load_rules(assets, start);
    const std::vector<content::NeededMod> mods = content::needed_mods(assets);
    std::array<int, fsm::names<headless::RunOutcome>.size()> totals{};
    for (int played = 0; played < options.runs; ++played, ++start.seed) {
        headless::Session session{rules, start};
        headless::Bot bot{style, start.seed};
        const headless::Playthrough run = headless::play_through(session, bot, mods);
        if (!options.record.empty()) write_whole(recording_path(options, start.seed), run.script);
        if (!run.chart_errors.empty()) {
            throw formats::InputError{assets.roots().back() / "monsters",
                                      fmt::format("seed {}: {}", start.seed, *run.chart_errors.begin())};
        }
        ++totals.at(static_cast<std::size_t>(run.outcome));
        write_whole("-",
                    options.json ? headless::json_report(run, session) : headless::text_report(run, session));
    }
    const auto [won, died, stuck] = totals;
    if (!options.json) fmt::print("{} won, {} died, {} stuck\n", won, died, stuck);
}

}  // namespace

Action declare_bot(CLI::App& parser) {
    const auto options = std::make_shared<BotOptions>();
    constexpr int most_runs = 100'000;
    parser.add_option("--seed", options->seed, "The first run's seed; 1 unless given")->type_name("N");
    parser.add_option("--runs", options->runs, "How many runs, each with the next seed")
        ->type_name("K")
        ->check(CLI::Range(1, most_runs));
    parser
        .add_option("--style", options->style,
                    "careful (the default), reader, gambler, duelist, blind, masher or random")
        ->type_name("STYLE");
    parser
        .add_option("--record", options->record,
                    "Write a tick script; of several runs, NAME-SEED.tick for each")
        ->type_name("FILE");
    parser.add_flag("--json", options->json, "Print a line of JSON for each run");

    return [options](const content::Assets& assets) {
        run_bot(assets, *options);
        return ExitCode::success;
    };
}

}  // namespace cli
