#include "game/sim/world/charts.hpp"

#include "engine/input/double_tap.hpp"
#include "game/sim/dungeon/encounter.hpp"
#include "game/sim/dungeon/fixtures.hpp"
#include "game/sim/hero/hero_chart.hpp"
#include "game/sim/monsters/attacks/sequence.hpp"
#include "game/sim/monsters/boss.hpp"
#include "game/sim/monsters/poise.hpp"
#include "game/sim/monsters/status.hpp"

namespace sim {

std::vector<const fsm::Listing*> all_charts(const Roster& roster) {
    std::vector charts{&hero_listing(),
                       &input::DoubleTap::listing(),
                       &fsm::listing<poise::chart>,
                       &fsm::listing<status::chart>,
                       &fsm::listing<sequence::chart>,
                       &fsm::listing<boss::chart>};
    for (const auto& species : roster.all()) {
        if (species->chart->name == species->name) charts.push_back(species->chart);
    }
    charts.push_back(&encounter_listing());
    charts.push_back(&fsm::listing<lesson::chart>);
    for (const fsm::Listing* fixture : fixture_listings()) charts.push_back(fixture);
    return charts;
}

}  // namespace sim
