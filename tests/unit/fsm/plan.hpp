#pragma once

#include <array>
#include <cstdint>
#include <string>
#include <vector>

// What the property test gives both the core and the model: a chart drawn by chance, and a script.

namespace fsm_test::chance {

inline constexpr int state_count = 10;
inline constexpr int nothing = -1;
inline constexpr int final_state = 9;

//   0( 1( 2 3 ) 4 )   5( 6 7 )   8   9
inline constexpr std::array<int, state_count> parent_of{nothing, 0, 1, 1, 0, nothing, 5, 5, nothing, nothing};

/// A parent's initial child is the state after it.
constexpr bool is_parent(int state) { return state + 1 < state_count && parent_of[state + 1] == state; }

constexpr bool lies_in(int inner, int outer) {
    return inner != nothing && (inner == outer || lies_in(parent_of[inner], outer));
}

enum class Cause { tick, timer, ping, pong, request };
enum class Memory { forget, shallow, deep };

struct PlannedRow {
    int from = nothing;  ///< Any state.
    int except = nothing;
    int to = nothing;
    Cause cause = Cause::tick;
    Memory memory = Memory::forget;
    bool reenter = false;
    int ticks = 0;
};

using Plan = std::array<PlannedRow, 32>;

constexpr Plan draw_plan(std::uint32_t seed) {
    const auto below = [&seed](int limit) {
        seed = seed * 1'664'525 + 1'013'904'223;
        return static_cast<int>(seed >> 16) % limit;
    };
    Plan plan;
    int number = 0;
    for (PlannedRow& row : plan) {
        // The last rows ask for each state in turn, so that most requests are legal.
        const int requested = number++ - (static_cast<int>(plan.size()) - state_count);
        row.cause = requested >= 0 ? Cause::request : static_cast<Cause>(below(5));
        row.from = below(4) < (requested >= 0 ? 3 : 1) ? nothing : below(final_state);
        row.except = below(4) == 0 ? below(final_state) : nothing;
        row.to = requested >= 0 ? requested : below(final_state);
        row.reenter = below(3) == 0;
        row.ticks = below(5);
        if (is_parent(row.to)) row.memory = static_cast<Memory>(below(3));
        if (row.cause != Cause::request && below(8) == 0) row = {row.from, row.except, nothing, row.cause};
        // The core refuses a timer that could never move the machine.
        if (row.cause == Cause::timer && lies_in(row.from, row.to)) row.reenter = true;
    }
    // Chance alone seldom draws the rows whose effects take longest to show.
    plan[0] = {.from = 0, .to = 8, .cause = Cause::timer, .ticks = 3};
    plan[1] = {.from = 8, .to = 0, .cause = Cause::tick, .memory = Memory::shallow};
    plan[2] = {.from = 8, .to = 0, .cause = Cause::timer, .memory = Memory::deep, .ticks = 1};
    plan[3] = {.from = 1, .to = 3, .cause = Cause::timer, .ticks = 2};
    plan[4] = {.except = 1, .to = 7, .cause = Cause::ping};
    return plan;
}

enum class Verb { update, physics_update, ping, pong, request, reenter, shutdown, pass };

struct Step {
    Verb verb = Verb::pass;
    int state = 0;
    std::uint32_t open_rows = 0;  ///< A bit for each row whose guard holds from now on.
};

/// One run's log, and the steps that its callbacks take in turn.
struct Script {
    std::vector<Step> reactions;
    std::uint32_t open_rows = 0;
    std::vector<std::string> log;

    [[nodiscard]] bool is_open(int row) const { return ((open_rows >> row) & 1U) != 0; }

    Step record(const std::string& word, int number) {
        log.push_back(word + std::to_string(number));
        if (reactions.empty()) return {};
        const Step next = reactions.back();
        reactions.pop_back();
        return next;
    }
};

}  // namespace fsm_test::chance
