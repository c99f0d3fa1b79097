#include <memory>

#include <CLI/CLI.hpp>
#include <fmt/format.h>
#include <fmt/ranges.h>
#include <fsm/diagram.hpp>

#include "engine/formats/words.hpp"
#include "game/cli/command.hpp"
#include "game/cli/options.hpp"
#include "game/content/monster_files.hpp"
#include "game/content/monsters/cpp_writer.hpp"
#include "game/content/tuning_files.hpp"
#include "game/screens/flow.hpp"

namespace cli {
namespace {

enum class ChartFormat : std::uint8_t { mermaid, dot, cpp };

std::string chart_list(const sim::Roster& roster) {
    std::string text;
    for (const fsm::Listing* chart : screens::every_chart(roster))
        text += fmt::format("{:<12} states: {:<3} rows: {}\n", chart->name, chart->state_count(),
                            chart->row_count());
    return text;
}

const fsm::Listing& chart_named(const std::string& typed, const sim::Roster& roster) {
    if (const sim::Species* kind = roster.find(formats::lower_case(typed))) return *kind->chart;
    std::vector<std::string_view> names;
    for (const fsm::Listing* chart : screens::every_chart(roster)) {
        if (chart->name == formats::lower_case(typed)) return *chart;
        names.push_back(chart->name);
    }
    throw std::invalid_argument{formats::unknown_word("chart", typed, names)};
}

std::string chart_text(const std::string& typed, ChartFormat format, const content::Assets& assets,
                       const content::MonsterFiles& monsters) {
    const fsm::Listing& chart = chart_named(typed, monsters.roster);
    if (format == ChartFormat::mermaid) return fsm::to_mermaid(chart);
    if (format == ChartFormat::dot) return fsm::to_dot(chart);
    const sim::Species* kind = monsters.roster.find(formats::lower_case(typed));
    return kind != nullptr ? content::monsters::cpp_program(*kind, content::load_numbers(assets, monsters))
                           : content::monsters::cpp_program(chart);
}

}  // namespace

Action declare_machines(CLI::App& parser) {
    struct Options {
        std::string name;
        std::string format = "mermaid";
        bool moves = false;
    };
    const auto options = std::make_shared<Options>();
    parser.add_option("NAME", options->name, "The chart to print; with none, all are listed");
    parser
        .add_option("--format", options->format,
                    "mermaid (the default), dot, or cpp for a program that runs the chart")
        ->type_name("FORMAT");

    parser.add_flag("--moves", options->moves, "List the moves that can be cut, one to a line")
        ->excludes("NAME");
    return [options](const content::Assets& assets) {
        const content::MonsterFiles monsters = content::load_monsters(assets);
        const auto format = choice_from<ChartFormat>("format", options->format);
        write_whole("-", options->moves
                             ? fmt::format("{}\n", fmt::join(sim::move_names(monsters.roster), "\n"))
                         : options->name.empty() ? chart_list(monsters.roster)
                                                 : chart_text(options->name, format, assets, monsters));
        return ExitCode::success;
    };
}

}  // namespace cli
