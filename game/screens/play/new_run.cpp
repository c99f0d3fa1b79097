#include "game/screens/play/new_run.hpp"

#include <algorithm>

#include "game/sim/dungeon/route.hpp"
#include "game/sim/scene/sever_tuning.hpp"
#include "game/sim/world/set_numbers.hpp"

namespace screens {

std::optional<sim::Move> first_move_of(const Discoveries& discoveries, const sim::Roster& roster) {
    if (!discoveries.cut.contains(discoveries.first_move)) return std::nullopt;
    return sim::find_move(roster, discoveries.first_move);
}

sim::RoomStart start_of_new_run(const sim::Rules& rules, std::uint64_t seed, const Discoveries& discoveries,
                                Lesson lesson) {
    sim::Tuning tuning{rules.roster};
    sim::set_numbers(tuning, rules.numbers);
    sim::RoomStart start{.mode = sim::Mode::dungeon, .seed = seed};
    if (first_move_of(discoveries, rules.roster))
        start.blade.stolen = {discoveries.first_move,
                              std::min(tuning.combat.sever.uses, sim::max_blade_uses)};
    const bool skips_lesson = discoveries.has_had_lesson && lesson == Lesson::if_needed;
    return skips_lesson ? sim::past_the_teaching(start, rules, tuning.dungeon) : start;
}

}  // namespace screens
