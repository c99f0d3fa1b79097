#pragma once

#include "game/sim/dungeon/fixtures.hpp"
#include "game/sim/scene/driven.hpp"

namespace sim {

/// A kind of fixture: its chart, and how to add one to a room, not yet started.
struct FixtureType {
    const fsm::Listing* chart;
    Fixture& (*add_to)(Encounter&, const FixturePlan&);
};

template <const auto& Chart>
constexpr FixtureType fixture_type_of() {
    return {&fsm::listing<Chart>, [](Encounter& encounter, const FixturePlan& plan) -> Fixture& {
                return encounter.scene().add<Driven<Chart>>(encounter, plan);
            }};
}

namespace door {
/// Opens when the room is cleared. The hero leaves by walking into it.
extern const FixtureType type;
}  // namespace door

namespace props {
extern const FixtureType pot_type;    ///< Breaks when it is hit.
extern const FixtureType crate_type;  ///< Slides when it is hit, and hurts the monsters in its way.
}  // namespace props

namespace spikes {
/// While they are up, they hurt all who walk on them. They always hurt a monster that is thrown across them.
extern const FixtureType type;
}  // namespace spikes

namespace shrine {
extern const FixtureType type;  ///< Heals the hero, once.
}  // namespace shrine

}  // namespace sim
