#include "game/screens/play/new_run.hpp"

#include <algorithm>

#include "game/content/rules_files.hpp"
#include "game/sim/dungeon/route.hpp"
#include "game/sim/scene/sever_tuning.hpp"

namespace screens {

std::optional<sim::Move> first_move_of(const Discoveries& discoveries, const sim::Roster& roster) {
    if (!discoveries.cut.contains(discoveries.first_move)) return std::nullopt;
    return sim::find_move(roster, discoveries.first_move);
}

NewGame new_run(const Services& services, std::uint64_t seed, Lesson lesson) {
    sim::RoomStart start{.mode = sim::Mode::dungeon, .seed = seed};
    const auto rules = content::load_rules(services.art.assets, start);
    const Discoveries& discoveries = services.profile.discoveries();
    sim::Tuning tuning{rules->roster};
    tuning.set(rules->numbers);
    if (first_move_of(discoveries, rules->roster))
        start.blade.stolen = {discoveries.first_move,
                              std::min(tuning.combat.sever.uses, sim::max_blade_uses)};
    const bool skips_lesson =
        lesson == Lesson::if_needed ? discoveries.has_had_lesson : lesson == Lesson::skipped;
    return {skips_lesson ? sim::past_the_teaching(start, *rules, tuning.dungeon) : start, rules};
}

}  // namespace screens
