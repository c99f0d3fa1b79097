#include "game/content/monsters/cpp_main.hpp"

#include <algorithm>

#include <fmt/format.h>

namespace content::monsters {
namespace {

constexpr std::string_view main_frame = R"(/// Gives the conditions new answers.
void draw_again(Actor& actor) {{
    for (int& draw : actor.draws) draw = roll(actor, 100);
}}

void report(Actor& actor, const fsm::Transition& transition) {{
    const fsm::Listing& listing = *transition.chart;
    std::cout << std::setw(6) << actor.tick << "  " << listing.path(transition.from) << " -> "
              << listing.path(transition.to) << "  (" << listing.row(transition.row).label() << ")\n";
    ++actor.transitions;
    draw_again(actor);
}}

}}  // namespace {space}

int main() {{
    using namespace {space};
    Actor actor;
{machine}    machine.observe(report);
    machine.start(actor);
    for (; actor.tick < 100'000 && actor.transitions < {transitions}; ++actor.tick) {{
        if (actor.tick % 30 == 0) draw_again(actor);
{inputs}        machine.update(actor{step});
{restart}    }}
{last_events}    machine.shutdown(actor);
    return 0;
}}
)";

/// A request that no row allows is an error, so it is taken from a row.
constexpr std::string_view request_lines =
    R"(        // Now and then, ask for a state that a row allows from here.
        const fsm::RowInfo& row = fsm::listing<chart>.row(roll(actor, fsm::listing<chart>.row_count()));
        const fsm::Set active = machine.view().active;
        const bool applies = (row.any_state() || row.from.meets(active)) && !row.except.meets(active);
        if (row.trigger == fsm::Trigger::request && applies && roll(actor, 4) == 0)
            machine.switch_to(actor, static_cast<State>(row.to));
)";

constexpr std::string_view restart_lines =
    R"(        if (fsm::listing<chart>.state(machine.view().current).final) {
            std::cout << "It has ended, and starts again.\n";
            machine.shutdown(actor);
            machine.start(actor);
        }
)";

bool leads_to_an_end(const fsm::Listing& chart, const fsm::RowInfo& row) {
    return row.to != fsm::none && chart.state(chart.first_leaf(row.to)).final;
}

/// Such as `Slain`. It is sent last, since it would cut the walk short.
bool only_ends(const fsm::Listing& chart, int event) {
    return event != fsm::none && std::ranges::all_of(chart.rows, [&](const fsm::RowInfo& row) {
               return row.event != event || leads_to_an_end(chart, row);
           });
}

}  // namespace

bool counts_durations(const fsm::Listing& chart) {
    return std::ranges::any_of(chart.rows, &fsm::RowInfo::in_seconds) ||
           std::ranges::any_of(chart.expiries, &fsm::Expiry::in_seconds);
}

std::string cpp_main(const fsm::Listing& chart, const CppChart& text, std::string_view space) {
    constexpr int transitions_for_each_row = 5;
    std::string inputs;
    std::string last_events;
    for (int event = 0; event < std::ssize(text.events); ++event) {
        if (text.events[event].empty()) continue;
        const std::string send = fmt::format("machine.send(actor, {}{{}});\n", text.events[event]);
        if (only_ends(chart, event)) {
            last_events += "    " + send;
        } else {
            inputs += "        if (roll(actor, 100) == 0) " + send;
        }
    }
    if (std::ranges::count(chart.rows, fsm::Trigger::request, &fsm::RowInfo::trigger) > 0)
        inputs += request_lines;
    const bool ends_early = std::ranges::any_of(chart.rows, [&](const fsm::RowInfo& row) {
        return leads_to_an_end(chart, row) && !only_ends(chart, row.event);
    });
    const std::string_view machine =
        std::ranges::any_of(chart.states, &fsm::StateInfo::coroutine)
            ? "    fsm::FramePool frames;\n    fsm::Machine<chart> machine{frames};\n"
            : "    fsm::Machine<chart> machine;\n";
    return fmt::format(
        main_frame, fmt::arg("space", space), fmt::arg("machine", machine),
        fmt::arg("transitions", transitions_for_each_row * chart.row_count()), fmt::arg("inputs", inputs),
        fmt::arg("step", counts_durations(chart) ? ", std::chrono::milliseconds{20}" : ""),
        fmt::arg("restart", ends_early ? restart_lines : ""), fmt::arg("last_events", last_events));
}

}  // namespace content::monsters
