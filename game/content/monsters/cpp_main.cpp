#include "game/content/monsters/cpp_main.hpp"

#include <algorithm>
#include <vector>

#include <fmt/format.h>
#include <fmt/ranges.h>
#include <fsm/routes.hpp>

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
    actor.visited |= fsm::Set::of(transition.from, transition.to);
    draw_again(actor);
}}

/// The walk goes on until it has been in each innermost state, unless that takes too long.
bool is_walk_over(const Actor& actor) {{
    return actor.visited.size() >= {leaves} || actor.transitions >= 1000 || actor.tick >= 100'000;
}}

}}  // namespace {space}

int main() {{
    using namespace {space};
    Actor actor;
{machine}    machine.observe(report);
    machine.start(actor);
    for (; !is_walk_over(actor); ++actor.tick) {{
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

constexpr std::string_view restart_frame = R"(        if ({}) {{
            std::cout << "No way leads on from there, so it starts again.\n";
            machine.shutdown(actor);
            machine.start(actor);
        }}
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

/// Whether the walk can take the row to another state.
bool leads_on(const fsm::Listing& chart, const fsm::RowInfo& row) {
    return row.to != fsm::none && !only_ends(chart, row.event);
}

/// The leaves that the walk should visit: all but the final states that only its last events lead to.
std::vector<int> leaves_on_the_way(const fsm::Listing& chart) {
    std::vector<int> leaves;
    for (int state = 0; state < chart.state_count(); ++state) {
        const auto leads_here = [&](const fsm::RowInfo& row) {
            return leads_on(chart, row) && chart.first_leaf(row.to) == state;
        };
        if (chart.is_leaf(state) &&
            (!chart.state(state).final || std::ranges::any_of(chart.rows, leads_here)))
            leaves.push_back(state);
    }
    return leaves;
}

/// Whether a machine is in that state as it starts.
bool is_active_at_first(const fsm::Listing& chart, int state) {
    if (chart.contains(state, chart.initial)) return true;
    const int parent = chart.parent(state);
    if (parent == fsm::none || !is_active_at_first(chart, parent)) return false;
    const bool is_chosen = parent != chart.initial && chart.contains(parent, chart.initial);
    return chart.state(parent).parallel || (!is_chosen && chart.state(parent).initial_child == state);
}

/// Starts the machine again when it comes to a leaf that the walk cannot leave.
std::string restart_lines(const fsm::Listing& chart, const CppChart& text) {
    std::vector<std::string> tests;
    for (const int leaf : leaves_on_the_way(chart)) {
        const bool has_a_way_on = std::ranges::any_of(fsm::rows_out_of(chart, leaf), [&](fsm::RowOut out) {
            return leads_on(chart, chart.row(out.row));
        });
        if (!has_a_way_on && !is_active_at_first(chart, leaf))
            tests.push_back(fmt::format("machine.is_in(State::{})", text.states.at(leaf)));
    }
    return tests.empty() ? "" : fmt::format(restart_frame, fmt::join(tests, " or "));
}

}  // namespace

bool counts_durations(const fsm::Listing& chart) {
    return std::ranges::any_of(chart.rows, &fsm::RowInfo::in_seconds) ||
           std::ranges::any_of(chart.expiries, &fsm::Expiry::in_seconds);
}

std::string cpp_main(const fsm::Listing& chart, const CppChart& text, std::string_view space) {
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
    const std::string_view machine =
        std::ranges::any_of(chart.states, &fsm::StateInfo::coroutine)
            ? "    fsm::FramePool frames;\n    fsm::Machine<chart> machine{frames};\n"
            : "    fsm::Machine<chart> machine;\n";
    return fmt::format(main_frame, fmt::arg("space", space), fmt::arg("machine", machine),
                       fmt::arg("leaves", leaves_on_the_way(chart).size()), fmt::arg("inputs", inputs),
                       fmt::arg("step", counts_durations(chart) ? ", std::chrono::milliseconds{20}" : ""),
                       fmt::arg("restart", restart_lines(chart, text)), fmt::arg("last_events", last_events));
}

}  // namespace content::monsters
