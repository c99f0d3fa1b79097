#include <utility>

#include <fmt/format.h>

#include "game/headless/balance/blind_loop.hpp"
#include "game/headless/balance/run_figures.hpp"
#include "game/headless/balance/sample.hpp"
#include "game/headless/balance/tables.hpp"

namespace headless::balance {
namespace {

/// Squares of dashes, from the smallest to one round the hall, and then a random loop for each run.
std::vector<BlindLoop> loops_to_try(const Study& study) {
    std::vector<BlindLoop> loops;
    for (const int side : {1, 2, 3, 5, 8}) {
        for (const int ticks : {18, 30}) {
            for (const bool attacks : {false, true}) loops.push_back(dash_square(side, ticks, attacks));
        }
    }
    sim::Random random{study.first_seed};
    for (int run = 0; run < study.runs; ++run) loops.push_back(random_loop(random));
    return loops;
}

void print_loop_row(const Study& study, std::string_view name, sim::RoomStart start) {
    constexpr int most_ticks = 3 * 60 * sim::ticks_per_second;
    Sample lives;
    int wins = 0;
    std::pair<int, std::string> longest;
    start.seed = study.first_seed;
    for (const BlindLoop& loop : loops_to_try(study)) {
        Session session{study.rules, start};
        play_loop(session, loop, most_ticks);
        wins += session.world().hero().alive() && session.ticks() < most_ticks ? 1 : 0;
        lives.add(static_cast<double>(session.ticks()) / sim::ticks_per_second);
        longest = std::max(longest, {session.ticks(), loop.text()});
        ++start.seed;
    }
    constexpr std::size_t shown_characters = 60;
    study.print(fmt::format("| {} | {} | {} | {:.0f} s | {:.0f} s | {} … |", name, lives.count(), wins,
                            lives.median(), lives.percentile(100),
                            longest.second.substr(0, shown_characters)));
}

/// To show that Horde is hard on the blind, and not on everyone. It is slow, so it has a tenth of the runs.
void print_sighted_row(const Study& study, BotStyle style) {
    Sample lives;
    for (const RunFigures& run :
         measure_runs(study.rules, {.mode = sim::Mode::survival, .seed = study.first_seed}, style,
                      (study.runs + 9) / 10))
        lives.add(static_cast<double>(run.ticks) / sim::ticks_per_second);
    study.print(fmt::format("| Horde, by `{}` | {} | 0 | {:.0f} s | {:.0f} s | |", fsm::name_of(style),
                            lives.count(), lives.median(), lives.percentile(100)));
}

}  // namespace

void print_loops(const Study& study) {
    study.print("| Against | Tries | Wins | Median life | Longest | Its keys |");
    study.print("|---|---|---|---|---|---|");
    print_loop_row(study, "Horde", {.mode = sim::Mode::survival});
    for (const BotStyle style : {BotStyle::careful, BotStyle::gambler}) print_sighted_row(study, style);
    for (const sim::RoomPlan& room : study.rules->rooms) {
        if (room.role == sim::RoomRole::guardian || room.role == sim::RoomRole::boss)
            print_loop_row(study, room.title, {.mode = sim::Mode::dungeon, .room = room.id});
    }
}

}  // namespace headless::balance
