#include <algorithm>
#include <cmath>

#include "game/sim/monsters/monster.hpp"
#include "game/sim/monsters/monsters.hpp"

// What a monster knows of the room.

namespace sim {

bool Monster::sees_target() const {
    return has_target() && scene().terrain().in_sight(position, target_position_);
}

bool Monster::has_clear_run() const {
    if (!sees_target()) return false;
    const Terrain& terrain = scene().terrain();
    constexpr float too_near_for_the_grid = 1;
    if (!target_within(radius + too_near_for_the_grid))
        return terrain.ways(basics.flies).grid().is_clear(position, target_position_, radius);
    const Vec flank = sideways(toward_target()) * radius * 0.9F;
    return terrain.in_sight(position + flank, target_position_ + flank) &&
           terrain.in_sight(position - flank, target_position_ - flank);
}

bool Monster::is_in_view() const { return target_ != scene().hero().id || scene().is_on_screen(position); }

/// A shot or a charge at one of his allies can carry on to the hero.
bool Monster::could_hit_hero_unseen(float range) const {
    constexpr float line_of_fire_degrees = 45;
    return side == Side::enemy && range > scene().tuning().screen_up / 2 && !scene().is_on_screen(position) &&
           within_degrees(toward_target(), unit_or(scene().hero().position - position, aim),
                          line_of_fire_degrees);
}

bool Monster::may_attack(float range) const {
    return rest_ticks_ <= 0 && target_within(range) && sees_target() && may_attack_over_walls(range);
}

bool Monster::may_attack_over_walls(float range) const {
    if (rest_ticks_ > 0 || !target_within(range) || !is_in_view()) return false;
    if (target_ != scene().hero().id) return !could_hit_hero_unseen(range);
    if (!monsters().crowd_rules().attackers_take_turns) return true;

    // The tokens are counted, not handed out, so none can be lost by a monster that dies holding one.
    const auto holds_token = [this](const Monster* other) {
        return other->attacking_ && other->target_ == target_;
    };
    return std::ranges::count_if(monsters().all(), holds_token) + monsters().echoes_aimed_at(target_) <
           scene().tuning().most_attackers;
}

Vec Monster::open_direction(Vec wanted) const {
    const nav::ClearanceGrid& grid = scene().terrain().ways(basics.flies).grid();
    constexpr float look_ahead = 1.5F;
    for (const float degrees : {0.0F, 45.0F, -45.0F, 90.0F, -90.0F}) {
        const Vec direction = rotated(wanted, degrees);
        if (grid.is_clear(position, position + direction * (radius + look_ahead), radius)) return direction;
    }
    return wanted;
}

const Actor* Monster::look(Alertness alertness) const {
    const bool roused = alertness == Alertness::roused;
    const Actor* best = scene().find(target_);
    if (best != nullptr && !is_due(scene().tuning().rethink_ticks)) return best;
    // Those on the hero's side keep a sharper watch, or they would stand about while he fights.
    float nearest = roused || side == Side::ally ? basics.give_up_range : basics.notice_range;
    if (best != nullptr) nearest = std::min(nearest, target_distance());
    for (const Actor* other : scene().candidates_for(side)) {
        if (!is_foe(*other) || other == best) continue;
        const float distance = glm::distance(position, other->position);
        if (distance > nearest) continue;
        if (!roused && !basics.swarms && !scene().terrain().in_sight(position, other->position)) continue;
        best = other;
        nearest = distance;
    }
    return best;
}

void Monster::provoked(const Blow& blow) {
    if (const Actor* attacker = scene().find(blow.from)) alert_to(*attacker);
}

void Monster::alert_to(const Actor& other) {
    if (!has_target() && is_foe(other)) take_target(&other);
}

void Monster::take_target(const Actor* chosen) {
    target_ = chosen != nullptr ? chosen->id : ActorId{};
    if (chosen != nullptr) target_position_ = chosen->position;
}

void Monster::perceive() {
    const Actor* old = scene().find(target_);
    if (has_target() && (old == nullptr || !is_foe(*old))) {
        target_ = {};
        take_target(look(Alertness::roused));
        if (attacking_ && has_target()) interrupt({.by_new_target = true});
        return;
    }
    take_target(old);
    if (attacking_) return;
    if (target_distance() > basics.give_up_range) target_ = {};
    take_target(look(Alertness::ordinary));
}

/// True once in so many ticks, and at a different one for each monster, which spreads their work evenly.
bool Monster::is_due(int period) const { return (scene().ticks_played() + id.serial) % period == 0; }

}  // namespace sim
