#include "game/sim/monsters/fighter.hpp"

#include <algorithm>
#include <utility>

#include "game/sim/monsters/attacks/performance.hpp"
#include "game/sim/monsters/monsters.hpp"

namespace sim {

Fighter::Fighter(const Birth& birth, Role its_role)
    : Actor{birth.monsters.scene(), its_role, birth.placement},
      species{birth.species},
      basics{birth.tuning},
      aim{input::unit_vector(birth.placement.facing)},
      monsters_{birth.monsters} {
    radius = basics.radius;
    health = max_health = basics.health;
}

bool Fighter::sees_target() const {
    if (!has_target()) return false;
    const Actor* actor = scene().find(target.actor);
    return actor != nullptr && actor->bars_the_way() ? actor->is_seen_from(position)
                                                     : scene().terrain().in_sight(position, target.place);
}

bool Fighter::is_in_view() const {
    const bool may_hit_him =
        target.actor == scene().hero().id || (performance_ && performance_->aimed_at.is_a_place);
    return !may_hit_him || scene().is_on_screen(position);
}

void Fighter::face(Vec direction) {
    aim = direction;
    // It keeps its picture a little past the halfway line, or a course along that line would flicker.
    constexpr float cosine_of_27_degrees = 0.89F;
    if (glm::dot(aim, input::unit_vector(facing)) < cosine_of_27_degrees)
        facing = input::nearest_direction(aim);
}

void Fighter::glide(Vec velocity) {
    if (std::exchange(glide_, velocity) != velocity) refresh_filter();
}

float Fighter::room_along(Vec direction, float most) const {
    return std::max(
        0.0F, scene().terrain().free_length(position, direction, most + radius, layer::ground) - radius);
}

void Fighter::set_buried(bool buried) {
    is_buried_ = buried;
    if (buried) push_ = {};
    refresh_filter();
}

void Fighter::begin_attack(const Attack& attack, const Target& aimed_at) {
    prepare_attack(attack, aimed_at).steps.start(*performance_);
}

void Fighter::replace_attack(const Attack& attack, const Target& aimed_at) {
    const int age = performance_->age;  // A timer that leaves the state counts from the state's start.
    run_at({});
    glide({});
    scene().combat().cancel_warnings_of(id);
    Performance& next = prepare_attack(attack, aimed_at);
    next.age = age;
    next.wait_ticks = 1;
    next.attack.steady_ticks = 0;  // It follows nobody, and so falls where the preview showed.
    next.steps.start(next);
}

Performance& Fighter::prepare_attack(const Attack& attack, const Target& aimed_at) {
    end_attack();
    has_crashed = false;
    performance_ = make_performance(*this, attack);
    performance_->aimed_at = aimed_at.actor == target.actor && aimed_at.actor ? Target{} : aimed_at;
    return *performance_;
}

bool Fighter::continue_attack() {
    ++performance_->age;
    performance_->steps.update(*performance_);
    return !performance_->steps.is_in(AttackStep::over);
}

void Fighter::end_attack() {
    if (performance_) std::exchange(performance_, {})->end();
}

void Fighter::change_state(bool attacking) {
    end_attack();
    run_at({});
    glide({});
    if (std::exchange(is_attacking_, attacking) != attacking) monsters_.note_attacker(*this);
}

int Fighter::attack_ticks() const { return performance_ ? performance_->length() : 0; }

const Attack* Fighter::current_attack() const { return performance_ ? &performance_->attack : nullptr; }

StrikeId Fighter::id_of_its_blows() const { return performance_->id_of_its_blows; }

bool Fighter::makes_a_given_attack() const { return performance_ && performance_->attack.is_given; }

std::optional<Move> Fighter::current_move() const {
    return performance_ ? std::optional{performance_->attack.move} : std::nullopt;
}

const Area* Fighter::warning() const {
    return performance_ && performance_->warning ? &*performance_->warning : nullptr;
}

int Fighter::warning_left() const { return performance_ ? performance_->warning_left : 0; }

bool Fighter::has_struck() const {
    return performance_ && performance_->blows_begun > (performance_->warning ? 1 : 0);
}

AttackSigns Fighter::signs() const { return performance_ ? performance_->signs : AttackSigns{}; }

bool Fighter::is_open() const {
    return warning() != nullptr && side == Side::enemy && warning_left() <= scene().tuning().opening_ticks();
}

bool Fighter::threatens(Vec place) const {
    const auto reaches = [&](const Area& area) {
        return area.covers(place) && scene().terrain().in_sight(area.origin, place);
    };
    const auto is_its_geyser = [&](const Patch& patch) {
        return patch.strike.blow.from == owner() && patch.is_warning() && reaches(patch.strike.area);
    };
    return warning() != nullptr &&
           (reaches(*warning()) || std::ranges::any_of(scene().combat().patches(), is_its_geyser));
}

Blow Fighter::blow_of(int damage) const {
    return {owner(), side, Source::monster, damage, Force::light, scene().tuning().monster_knockback, 0, aim};
}

void Fighter::carry_warning() { performance_->carry_warning(); }

void Fighter::hash_into(Hasher& hasher) const {
    Actor::hash_into(hasher);
    hasher.add(aim, target, rest_ticks, has_crashed, run_, glide_, is_buried_);
    if (performance_) hasher.add(*performance_);
}

}  // namespace sim
