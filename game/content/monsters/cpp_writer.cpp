#include "game/content/monsters/cpp_writer.hpp"

#include <algorithm>
#include <stdexcept>
#include <vector>

#include <fmt/format.h>
#include <fmt/ranges.h>
#include <fsm/routes.hpp>

#include "game/content/monsters/cpp_chart.hpp"
#include "game/content/monsters/cpp_lines.hpp"
#include "game/content/monsters/cpp_main.hpp"

namespace content::monsters {
namespace {

constexpr std::string_view program_frame =
    R"(// The chart "{name}" on Tellblade's state machine core, with stubs for its conditions and actions.
// Save this as {space}.cpp at the top of Tellblade's source, and build it with the command below.
// The core's guide is engine/fsm/README.md.
//
//     c++ -std=c++20 -I engine/fsm/include {space}.cpp -o {space} && ./{space}

#include <array>
#include <iomanip>
#include <iostream>
#include <random>

#include <fsm/fsm.hpp>

namespace {space} {{

{types}
/// Put your own data here. These members only drive the stubs and `main`.
struct Actor {{
    int tick = 0;
    int transitions = 0;
    fsm::Set visited;
    std::minstd_rand dice;
    std::array<int, {senses}> draws{{}};  ///< One for each condition, from 0 to 99.
}};

{about_tables}using Chart = fsm::Chart<{arguments}>;

{stubs}/// Gives a whole number from 0 to `total - 1`.
int roll(Actor& actor, int total) {{ return static_cast<int>(actor.dice() % static_cast<unsigned>(total)); }}

{chart}
{driver})";

std::string enum_text(std::string_view name, const std::vector<std::string>& enumerators) {
    return fmt::format("enum class {} {{ {} }};\n", name, fmt::join(enumerators, ", "));
}

std::vector<std::string> used_events(const CppChart& text) {
    std::vector<std::string> events = text.events;
    std::erase(events, "");
    return events;
}

std::string types_text(const CppChart& text) {
    std::string types = enum_text("State", text.states);
    if (!text.tags.empty()) types += enum_text("Tag", text.tags);
    const std::vector<std::string> events = used_events(text);
    if (!events.empty()) types += "\n// Events. Each may carry data.\n";
    for (const std::string& event : events) types += fmt::format("struct {} {{}};\n", event);
    return types;
}

/// The core compiles each row once for each leaf in which it counts. For thousands, GCC needs many minutes.
bool is_slow_to_compile(const fsm::Listing& chart) {
    constexpr std::size_t most_copies = 500;
    std::size_t copies = 0;
    for (int state = 0; state < chart.state_count(); ++state) {
        if (chart.is_leaf(state)) copies += fsm::rows_out_of(chart, state).size();
    }
    return copies > most_copies;
}

constexpr std::string_view about_tables =
    "// With fsm::Regions a machine runs from tables, so a chart this large compiles in seconds, not "
    "minutes.\n";

/// The arguments of the chart's type. `fsm::Observers` is for `main`, and brings the queue that requests
/// need.
std::vector<std::string> chart_arguments(const fsm::Listing& chart, const CppChart& text) {
    const auto any_state = [&](const auto& test) { return std::ranges::any_of(chart.states, test); };
    const std::vector<std::string> events = used_events(text);
    std::vector<std::string> arguments{"State", "Actor"};
    if (!events.empty()) arguments.push_back(fmt::format("fsm::Events<{}>", fmt::join(events, ", ")));
    if (any_state(&fsm::StateInfo::coroutine)) arguments.emplace_back("fsm::Coroutines");
    if (any_state(&fsm::StateInfo::parallel) || is_slow_to_compile(chart))
        arguments.emplace_back("fsm::Regions");
    if (any_state([](const fsm::StateInfo& state) { return !state.defers.empty(); }))
        arguments.emplace_back("fsm::Deferral<>");
    if (counts_durations(chart)) arguments.emplace_back("fsm::Durations");
    if (chart.bars) arguments.emplace_back("fsm::Bars");
    arguments.emplace_back("fsm::Observers");
    return arguments;
}

std::string program_text(const CppNotes& notes, std::string_view name) {
    const fsm::Listing& chart = notes.chart();
    if (chart.state_count() > fsm::max_enum_states || chart.row_count() > fsm::max_enum_rows) {
        throw std::invalid_argument{
            fmt::format("{} is too large for C++, where a chart has at most {} states and {} rows", name,
                        fsm::max_enum_states, fsm::max_enum_rows)};
    }
    const CppChart text = cpp_chart(notes, CppDetail::whole);
    // In a namespace, a sense such as `time` or `index` cannot clash with the C library's.
    const std::string space = CppScope{}.claim(fmt::format("{}_chart", name));
    return with_short_lines(fmt::format(
        program_frame, fmt::arg("name", harmless_in_cpp(name)), fmt::arg("space", space),
        fmt::arg("about_tables", is_slow_to_compile(chart) ? about_tables : ""),
        fmt::arg("types", types_text(text)), fmt::arg("senses", text.stubs.count(CppStub::Role::sense)),
        fmt::arg("arguments", fmt::format("{}", fmt::join(chart_arguments(chart, text), ", "))),
        fmt::arg("stubs", text.stubs.definitions(chart)), fmt::arg("chart", text.definition("Chart", name)),
        fmt::arg("driver", cpp_main(chart, text, space))));
}

}  // namespace

std::string cpp_text(const sim::Species& kind) {
    const CppChart text = cpp_chart(CppNotes{*kind.chart}, CppDetail::sketch);
    std::vector<std::string> declarations = text.stubs.declarations();
    if (text.has_weights) declarations.emplace_back("int roll(Actor&, int total);");
    std::ranges::sort(declarations);
    return fmt::format("#include <fsm/fsm.hpp>\n\n{}struct Actor {{}};\n{}\n\n{}",
                       enum_text("State", text.states), fmt::join(declarations, "\n"),
                       text.definition("fsm::Chart<State, Actor>", kind.chart->name));
}

std::string cpp_program(const sim::Species& kind, const sim::Numbers& numbers) {
    return program_text(CppNotes{kind, numbers}, kind.name);
}

std::string cpp_program(const fsm::Listing& chart) { return program_text(CppNotes{chart}, chart.name); }

}  // namespace content::monsters
