#pragma once

#include <memory>

#include "game/sim/driven.hpp"
#include "game/sim/monsters/monster.hpp"
#include "game/sim/monsters/species.hpp"

// All that the source file of a kind of monster needs.

namespace sim {

/// A monster with numbers of its own.
template <class OwnTuning>
class MonsterWith : public Monster {
public:
    using Tuning = OwnTuning;

    MonsterWith(World& its_world, const Tuning& its_tuning, const Placement& placement)
        : Monster{its_world, its_tuning, placement}, tuning{its_tuning} {}

    const Tuning& tuning;
};

/// The roster's entry for the kind that this chart drives. `Prepare(monster)`, if given, runs before each
/// starts.
template <const auto& Chart, auto... Prepare>
constexpr Species species_of() {
    using Kind = Driven<Chart>;
    using KindTuning = typename Kind::Tuning;
    return {&fsm::listing<Chart>,
            []() -> std::unique_ptr<MonsterTuning> { return std::make_unique<KindTuning>(); },
            [](World& world, const MonsterTuning& tuning, const Placement& placement) -> Monster& {
                Kind& monster = world.add<Kind>(static_cast<const KindTuning&>(tuning), placement);
                (Prepare(monster), ...);
                return monster;
            }};
}

}  // namespace sim
