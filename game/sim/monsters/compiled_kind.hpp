#pragma once

#include <memory>
#include <string>
#include <vector>

#include "game/sim/monsters/monster.hpp"
#include "game/sim/monsters/monsters.hpp"
#include "game/sim/scene/driven.hpp"

// All that the source file of a kind of monster needs.
namespace sim {

/// A monster with numbers of its own.
template <class OwnTuning>
class MonsterWith : public Monster {
public:
    using Tuning = OwnTuning;

    explicit MonsterWith(const Birth& birth)
        : Monster{birth}, tuning{static_cast<const Tuning&>(birth.tuning)} {}

    const Tuning& tuning;
};

/// The type of a monster's chart.
template <class State, class Kind, class... Feature>
using MonsterChart = ActorChart<State, Kind, fsm::Bars, Feature...>;

template <const auto& Chart>
class DrivenMonster final : public Driven<Chart> {
    using State = typename fsm::Machine<Chart>::State;

public:
    using Driven<Chart>::Driven;

private:
    void start_in(int state) override { this->machine.start(*this, static_cast<State>(state)); }

    void set_barred(int state, bool barred) override {
        barred ? this->machine.bar(static_cast<State>(state))
               : this->machine.unbar(static_cast<State>(state));
    }
};

/// The kind that this chart drives. `Prepare(monster)`, if given, runs before each starts.
template <const auto& Chart, auto... Prepare>
Species species_of() {
    using Kind = DrivenMonster<Chart>;
    const std::string name{fsm::listing<Chart>.name};
    return {name,
            &fsm::listing<Chart>,
            {.sprite = name, .sounds = name},
            [] { return std::make_unique<typename Kind::Tuning>(); },
            [](const Birth& birth) -> Monster& {
                Kind& monster = birth.monsters.scene().add<Kind>(birth);
                (Prepare(monster), ...);
                return monster;
            }};
}

}  // namespace sim
