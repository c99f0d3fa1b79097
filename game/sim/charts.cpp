#include "game/sim/charts.hpp"

#include "engine/input/double_tap.hpp"
#include "game/sim/dungeon/encounter.hpp"
#include "game/sim/dungeon/fixtures.hpp"
#include "game/sim/hero/hero_chart.hpp"
#include "game/sim/monsters/condition.hpp"
#include "game/sim/monsters/monster.hpp"
#include "game/sim/monsters/roster.hpp"

namespace sim {

std::vector<const fsm::Listing*> all_charts() {
    std::vector charts{&hero_listing(), &input::DoubleTap::listing(), &fsm::listing<condition::chart>};
    for (const Species* species : roster()) charts.push_back(species->chart);
    charts.push_back(&encounter_listing());
    for (const fsm::Listing* fixture : fixture_listings()) charts.push_back(fixture);
    return charts;
}

}  // namespace sim
