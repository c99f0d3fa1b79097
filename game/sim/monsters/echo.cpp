#include "game/sim/monsters/echo.hpp"

#include <algorithm>

#include "game/sim/monsters/attacks/attack.hpp"
#include "game/sim/monsters/grafted.hpp"
#include "game/sim/monsters/monster.hpp"
#include "game/sim/scene/sever_tuning.hpp"

namespace sim {

int heros_echo_damage(const CombatTuning& tuning, int damage, int strength_percent) {
    return (tuning.echo.base_damage + damage * tuning.echo.damage_percent / 100) * strength_percent / 100;
}

Echo::Echo(const Birth& birth, const EchoOrder& its_order)
    : Fighter{birth, Role::echo}, order{its_order}, id_of_its_blows_{scene().combat().new_strike_id()} {
    // It starts where its owner stands, and a larger body might not fit there.
    constexpr float widest = 0.25F;
    body = scene().terrain().physics().add_body(
        {{position, std::min(radius, widest)}, basics.mass, {layer::ghost, layer::wall}});
}

void Echo::start() {
    constexpr float straight_ahead = 3;
    face(order.direction);
    const Actor* aimed_at = scene().find(order.target);
    const float free = scene().terrain().free_length(position, aim, straight_ahead);
    target = aimed_at != nullptr ? Target{aimed_at->id, aimed_at->position}
                                 : Target{.place = position + aim * free * 0.95F, .is_a_place = true};
    change_state(true);
    begin_attack(monsters().tuning().attack(order.move));

    // It steps out far enough for the middle of its blow to fall on the target.
    const auto& tuning = scene().tuning().echo;
    const Area* area = warning();
    const float middle = area != nullptr ? glm::distance(position, area->origin) + area->reach / 2 : 0;
    const float wanted = aimed_at != nullptr ? target_distance() - middle : 0;
    const float length = std::max(tuning.least_step, std::min(wanted, tuning.most_step));
    step_ticks_ = std::max(1, tuning.tell_ticks - 2);
    step_ = order.direction * length / (static_cast<float>(step_ticks_) * tick_seconds);
}

void Echo::update_chart() {
    if (!alive()) {
        ++ticks_dead;
        return;
    }
    const Actor* aimed_at = scene().find(target.actor);
    const bool has_stepped_out = step_ticks_ <= 0;
    if (aimed_at != nullptr && aimed_at->alive() && (has_stepped_out || side == Side::enemy)) {
        target.place = aimed_at->position;
    } else if (!has_stepped_out) {
        target.place += position - last_position;  // Or it would step past that place, and turn round.
    }

    const bool goes_on = continue_attack();
    const Actor* sender = scene().find(order.owner);
    const bool has_an_owner = sender != nullptr && sender->alive() && sender->side == side;
    if (!goes_on || !has_an_owner || ++age >= scene().tuning().echo.most_ticks) fade();
}

void Echo::move() {
    if (body) body.set_velocity(glide_ + run_ + (step_ticks_-- > 0 ? step_ : Vec{}));
}

void Echo::fade() {
    health = 0;
    body = {};
    change_state(false);
}

void Echo::lose_move(int /*stagger_ticks*/) {
    scene().combat().cancel_warnings_of(order.owner);
    if (order.fixture) {
        scene().find(order.fixture)->suffer({scene().hero().id, Side::ally, Source::cut});
    } else if (auto* sender = dynamic_cast<Monster*>(scene().find(order.owner))) {
        order.mirrored ? sender->mirror->lose(*order.mirrored) : sender->elite.reset();
    }
    fade();
}

fsm::View Echo::state() const {
    fsm::View view{species.chart, order.move.state, order.move.state, fsm::none, age, true};
    for (int state = view.current; state != fsm::none; state = species.chart->parent(state))
        view.active.add(state);
    return view;
}

int Echo::death_ticks() const { return scene().tuning().echo.fade_ticks; }

int Echo::warning_length(int ticks) const {
    return side == Side::ally ? std::min(ticks, scene().tuning().echo.tell_ticks) : ticks;
}

Blow Echo::blow_of(int damage) const {
    Blow blow = Fighter::blow_of(damage);
    blow.echo_depth = order.depth;
    if (side == Side::enemy) return blow;

    const auto& tuning = scene().tuning().echo;
    blow.damage = heros_echo_damage(scene().tuning(), damage, order.strength_percent);
    blow.is_graft = order.is_graft;
    blow.attack = id_of_its_blows_;
    blow.force = order.is_graft ? Force::overwhelming : Force::heavy;
    blow.stagger_ticks = order.is_graft ? scene().tuning().graft.stagger_ticks : tuning.stagger_ticks;
    blow.knockback = tuning.knockback;
    blow.freeze_ticks = tuning.freeze_ticks;
    return blow;
}

void Echo::hash_into(Hasher& hasher) const {
    Fighter::hash_into(hasher);
    hasher.add(order.owner, order.strength_percent, order.depth, order.mirrored, order.fixture,
               order.is_graft, step_, step_ticks_);
}

}  // namespace sim
