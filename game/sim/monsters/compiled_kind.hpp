#pragma once

#include <memory>
#include <string>

#include "game/sim/monsters/attacks/attack.hpp"
#include "game/sim/monsters/senses.hpp"
#include "game/sim/scene/driven.hpp"

// All that the source file of a kind of monster needs.
namespace sim {

/// Gives an attack of a kind's tuning its keys, and its first value.
inline Attack attack_keys(Attack& member, const TuningTable& table, const Attack& first) {
    table.key(member.range, "range", TuningTable::any_metres);
    table.key(member.reach, "reach", TuningTable::any_metres);
    table.key(member.spread, "spread", {0, 360});
    table.key(member.damage, "damage", TuningTable::any_damage);
    table.key(member.tell_ticks, "tell_ticks", TuningTable::fair_ticks);
    table.key(member.recover_ticks, "recover_ticks", TuningTable::some_ticks);
    table.key(member.rest_ticks, "rest_ticks", TuningTable::any_ticks);
    if (first.verb == AttackVerb::trample) table.key(member.speed, "speed", {1, 100});
    return first;
}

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
            [](const TuningTable& table) { return std::make_unique<typename Kind::Tuning>(table); },
            [](const Birth& birth) -> Monster& {
                Kind& monster = birth.monsters.scene().add<Kind>(birth);
                (Prepare(monster), ...);
                return monster;
            }};
}

}  // namespace sim
