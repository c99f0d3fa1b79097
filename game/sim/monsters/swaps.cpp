#include "game/sim/monsters/swaps.hpp"

#include <utility>
#include <vector>

#include "game/sim/monsters/cuts.hpp"
#include "game/sim/monsters/monster.hpp"
#include "game/sim/monsters/monsters.hpp"
#include "game/sim/scene/event.hpp"
#include "game/sim/scene/scene.hpp"
#include "game/sim/scene/sever_tuning.hpp"

namespace sim {

void trade_with_blade(Monster& monster, int state) {
    std::optional<Move>& in_blade = monster.monsters().heros_blade().stolen;
    if (!in_blade) return;
    Scene& scene = monster.scene();
    const Move own = held_in(monster, state).move;
    monster.emit(
        event::Swap{{monster.id, state, own.name()}, {scene.hero().id, fsm::none, in_blade->name()}});
    put_attack_in(monster, state, {std::exchange(*in_blade, own)});
    scene.stop_for(scene.tuning().trade.first_stop_ticks);
}

void swap_attacks_of_minions(Monster& master) {
    Scene& scene = master.scene();
    std::pmr::vector<Monster*> minions{&scene.memory()};
    for (Monster* other : master.monsters().all()) {
        // Not one that is attacking: a warning that he is already dodging must not change.
        if (other->summoner == master.id && other->alive() && other->side == master.side &&
            !other->is_attacking() && !other->species.moves.empty() && scene.is_on_screen(other->position))
            minions.push_back(other);
    }
    const auto draw = [&] { return minions[scene.random().below(static_cast<int>(minions.size()))]; };
    if (minions.empty()) return;
    Monster& one = *draw();
    std::erase_if(minions, [&](const Monster* minion) { return &minion->species == &one.species; });
    if (minions.empty()) return;
    Monster& other = *draw();

    const int its_state = one.species.moves.lowest();
    const int others_state = other.species.moves.lowest();
    const HeldMove its = held_in(one, its_state);
    const HeldMove others = held_in(other, others_state);
    master.emit(
        event::Swap{{one.id, its_state, its.move.name()}, {other.id, others_state, others.move.name()}});
    put_attack_in(one, its_state, others);
    put_attack_in(other, others_state, its);
    scene.stop_for(scene.tuning().trade.stop_ticks);
}

}  // namespace sim
