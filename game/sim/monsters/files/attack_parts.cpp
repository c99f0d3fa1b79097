#include "game/sim/monsters/files/attack_parts.hpp"

#include <algorithm>

#include "game/sim/monsters/monsters.hpp"

namespace sim::files {

Vec landing_place(const Monster& monster, float reach) {
    constexpr float ahead_degrees = 25;
    Vec place = monster.position + monster.toward_target() * std::min(reach, monster.target_distance());
    if (monster.target() != monster.id) return place;

    float nearest = reach;
    for (const Monster* other : monster.monsters().all()) {
        const Vec offset = other->position - monster.position;
        if (!other->alive() || other->side == monster.side || other->is_buried()) continue;
        if (glm::length(offset) > nearest) continue;
        if (!within_degrees(monster.aim, unit_or(offset, monster.aim), ahead_degrees)) continue;
        nearest = glm::length(offset);
        place = other->position;
    }
    return place;
}

void strike_with(Monster& monster, const AttackTuning& attack, const Strike& strike) {
    if (const std::optional<Area>& warning = monster.warning()) {
        monster.scene().combat().strike(strike);
        monster.emit(event::Strike{*warning, Source::monster, attack.damage});
    }
    monster.end_warning(attack.recover_ticks);
    monster.rest_afterwards(attack.rest_ticks);
}

int at_its_strength(const Monster& monster, int amount) {
    return is_heros_echo(monster) ? (amount * monster.echo()->order.strength_percent + 99) / 100 : amount;
}

}  // namespace sim::files
