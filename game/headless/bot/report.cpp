#include <fmt/format.h>
#include <fsm/names.hpp>
#include <nlohmann/json.hpp>

#include "game/headless/bot/playthrough.hpp"

namespace headless {

std::string text_report(const Playthrough& run, const Session& session) {
    const int seconds = session.ticks() / sim::ticks_per_second;
    return fmt::format("seed {}: {} after {}:{:02}, in room {} ({})\n", session.world().start().seed,
                       fsm::name_of(run.outcome), seconds / 60, seconds % 60, run.visits.size(),
                       run.visits.back().room);
}

std::string json_report(const Playthrough& run, const Session& session) {
    using Line = nlohmann::ordered_json;
    const sim::World& world = session.world();
    Line line{{"seed", world.start().seed},
              {"outcome", fsm::name_of(run.outcome)},
              {"ticks", session.ticks()},
              {"rooms", run.visits.size()},
              {"severs", world.tally().severs},
              {"trades", world.tally().trades},
              {"hash", fmt::format("{:016x}", world.hash())},
              {"enchantments", Line::object()}};
    for (const sim::Enchantment enchantment : sim::all_enchantments()) {
        const int stacks = sim::stacks_of(world.hero(), enchantment);
        if (stacks > 0) line["enchantments"][std::string{enchantment.name()}] = stacks;
    }
    for (const RoomVisit& visit : run.visits)
        line["visits"].push_back(
            {{"room", visit.room}, {"ticks", visit.ticks}, {"damage", visit.damage_taken}});
    return line.dump(-1, ' ', false, Line::error_handler_t::replace) + '\n';
}

}  // namespace headless
