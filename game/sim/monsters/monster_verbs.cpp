#include "game/sim/monsters/monster.hpp"
#include "game/sim/monsters/monsters.hpp"

// What a monster's states do: moving and attacking.

namespace sim {

void Monster::walk_to(Vec goal, float pace) {
    // Among thousands, a way that is a few ticks old is never noticed.
    constexpr int swarm_replan_ticks = 4;
    if (!basics.swarms || is_due(swarm_replan_ticks)) {
        const Vec waypoint =
            scene().terrain().ways(basics.flies).waypoint(position, goal, radius).value_or(goal);
        const Vec wish = unit_or(waypoint - position, {});
        heading_ = crowd_number < 0 ? wish : monsters().crowd().steer(crowd_number, wish);
        turn_toward(unit_or(wish, aim));
    }
    stride_ = heading_ * basics.speed * pace;
}

void Monster::approach(float range, float pace) {
    if ((!basics.swarms || monsters().crowd_rules().swarm_takes_detours) &&
        detour_.check_progress(*this, range))
        smash_props_in_the_way();
    walk_to(detour_.goal(target_position_), pace);
}

/// Or the hero could wall himself in with pots and crates.
void Monster::smash_props_in_the_way() {
    constexpr float touching = 0.1F;
    for (const Actor* other : scene().actors()) {
        if (other->role != Role::fixture || !other->body || basics.flies) continue;
        if (glm::distance(position, other->position) > radius + other->radius + touching) continue;
        if (scene().terrain().in_sight(position, other->position))
            scene().combat().deal(other->id, {id, side, Source::monster});
    }
}

void Monster::close_in(float range, float pace) {
    if (!target_within(range) || !sees_target()) {
        approach(range, pace);
        return;
    }
    turn_toward(toward_target());
    if (crowd_number >= 0) stride_ = monsters().crowd().steer(crowd_number, {}) * basics.speed;
}

void Monster::walk_along(Vec direction, float pace) {
    turn_toward(direction);
    stride_ = (crowd_number < 0 ? direction : monsters().crowd().steer(crowd_number, direction)) *
              basics.speed * pace;
}

void Monster::glide(Vec velocity) {
    if (glide_ == velocity) return;
    glide_ = velocity;
    if (body) body.set_filter(collision_filter(velocity));
}

void Monster::turn_toward(Vec direction) { face(turned_toward(aim, direction, basics.turn_degrees)); }

void Monster::face(Vec direction) {
    aim = direction;
    // It keeps its picture a little past the halfway line, or a course along that line would flicker.
    constexpr float cosine_of_27_degrees = 0.89F;
    if (glm::dot(aim, input::unit_vector(facing)) < cosine_of_27_degrees)
        facing = input::nearest_direction(aim);
}

void Monster::warn(const Area& area, int ticks) {
    warning_ = area;
    warning_is_afar_ = false;
    warning_left_ = ticks;
    pose = {1, ticks};
    if (echo_ && side == Side::ally) return;  // It is over too soon to be a warning, and threatens nobody.
    emit(event::Tell{target_, ticks, area});
    if (is_open()) emit(event::Opening{area, threatens(scene().hero().position)});
}

void Monster::warn_from_afar(const Area& area, int ticks) {
    warn(area, ticks);
    warning_is_afar_ = true;
}

void Monster::redirect_warning(const Area& area) { warning_ = area; }

void Monster::end_warning(int ticks) {
    warning_.reset();
    pose = {2, ticks};
    if (echo_) echo_->has_struck = true;
}

void Monster::strike(const AttackTuning& attack) {
    if (warning_) {
        scene().combat().strike({*warning_, blow_of(attack.damage), scene().combat().new_attack()});
        emit(event::Strike{*warning_, Source::monster, attack.damage});
    }
    end_warning(attack.recover_ticks);
    rest_afterwards(attack.rest_ticks);
}

void Monster::rest_afterwards(int ticks) {
    rest_ticks_ = ticks * scene().tuning().chosen_difficulty().rest_percent / 100;
}

Blow Monster::blow_of(int damage) const {
    const CombatTuning& tuning = scene().tuning();
    Blow blow{id, side, Source::monster, damage, Force::light, tuning.monster_knockback, 0, aim};
    if (const std::optional<Move> move = echo_ ? echo_->order.move : current_move()) blow.move = move->name();
    if (!echo_) return blow;

    blow.from = echo_->order.owner;
    blow.echo_depth = echo_->order.depth;
    if (side == Side::enemy) return blow;
    const auto& scale = tuning.sever.echo;
    blow.damage =
        (scale.base_damage + damage * scale.damage_percent / 100) * echo_->order.strength_percent / 100;
    blow.echo = echo_->id;
    blow.force = Force::heavy;
    blow.knockback = scale.knockback;
    blow.freeze_ticks = scale.freeze_ticks;
    return blow;
}

}  // namespace sim
