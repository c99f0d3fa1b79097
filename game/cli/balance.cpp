#include <memory>

#include <CLI/CLI.hpp>
#include <fmt/format.h>

#include "game/cli/command.hpp"
#include "game/cli/options.hpp"
#include "game/content/rules_files.hpp"
#include "game/headless/balance/tables.hpp"
#include "game/sim/dungeon/horde.hpp"

namespace cli {
namespace {

enum class BalanceTable : std::uint8_t { runs, cards, grafts, trades, loops };

struct BalanceOptions {
    std::string table = "runs";
    std::string seed = "1";
    int runs = 100;
    std::string only;
};

void print_balance(const content::Assets& assets, const BalanceOptions& options) {
    namespace balance = headless::balance;
    const auto table = choice_from<BalanceTable>("table", options.table);
    const balance::Study study{
        content::load_rules(assets, {.mode = sim::Mode::dungeon, .room = std::string{sim::horde_hall}}),
        seed_from(options.seed), options.runs, options.only,
        [](std::string_view line) { write_whole("-", fmt::format("{}\n", line)); }};
    switch (table) {
        case BalanceTable::runs: return balance::print_runs(study);
        case BalanceTable::cards: return balance::print_cards(study);
        case BalanceTable::grafts: return balance::print_grafts(study);
        case BalanceTable::trades: return balance::print_trades(study);
        case BalanceTable::loops: return balance::print_loops(study);
    }
}

}  // namespace

Action declare_balance(CLI::App& parser) {
    const auto options = std::make_shared<BalanceOptions>();
    constexpr int most_runs = 10'000;
    parser.add_option("table", options->table, "runs (the default), cards, grafts, trades or loops")
        ->type_name("");
    parser.add_option("--seed", options->seed, "The first run's seed; 1 unless given")->type_name("N");
    parser.add_option("--runs", options->runs, "How many runs for each figure; 100 unless given")
        ->type_name("K")
        ->check(CLI::Range(1, most_runs));
    parser
        .add_option("--only", options->only,
                    "Only the styles, cards, grafts or attacks whose names hold this")
        ->type_name("TEXT");

    return [options](const content::Assets& assets) {
        print_balance(assets, *options);
        return ExitCode::success;
    };
}

}  // namespace cli
