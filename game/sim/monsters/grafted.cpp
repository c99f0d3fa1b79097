#include "game/sim/monsters/grafted.hpp"

#include "game/sim/monsters/senses.hpp"
#include "game/sim/scene/sever_tuning.hpp"

namespace sim {

void Elite::send_if_ready(Monster& monster) {
    const int now = monster.scene().now();
    const auto& tuning = monster.scene().tuning().elite;
    if (now < ready_at || monster.is_attacking() || monster.stands_still() ||
        !may_attack(monster, tuning.range))
        return;
    ready_at = now + tuning.rest_ticks;
    monster.monsters().send_echo({move, monster.id, monster.toward_target(), monster.target.actor});
}

std::optional<Move> Mirror::copy_on(const Monster& monster, Trigger trigger) const {
    const auto place = static_cast<std::size_t>(trigger);
    const std::optional<Graft>& original = monster.monsters().heros_blade().grafts.at(place);
    return original && !is_cut_.at(place) ? std::optional{original->move} : std::nullopt;
}

void Mirror::send(Monster& monster, Trigger trigger) {
    const std::optional<Move> move = copy_on(monster, trigger);
    const int now = monster.scene().now();
    int& ready_at = ready_at_.at(static_cast<std::size_t>(trigger));
    // One at a time, so that a hero with many grafts never has more than two things to dodge.
    if (!move || now < ready_at || !monster.is_in_view() || !monster.sees_target() ||
        monster.monsters().echoes_aimed_at(monster.target.actor) > 0)
        return;
    ready_at = now + monster.scene().tuning().elite.rest_ticks;
    monster.monsters().send_echo({.move = *move,
                                  .owner = monster.id,
                                  .direction = monster.toward_target(),
                                  .target = monster.target.actor,
                                  .mirrored = trigger});
}

}  // namespace sim
