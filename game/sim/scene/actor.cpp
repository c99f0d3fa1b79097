#include "game/sim/scene/actor.hpp"

#include <algorithm>
#include <utility>

#include "game/sim/scene/event.hpp"
#include "game/sim/scene/scene.hpp"

namespace sim {

int main_state(const fsm::Listing& chart, int leaf) {
    const int parent = chart.parent(leaf);
    return chart.has_tag(parent, static_cast<int>(Tag::tell)) ? main_state(chart, parent) : leaf;
}

Actor::Actor(Scene& its_scene, Role its_role, const Placement& placement)
    : role{its_role},
      side{placement.side},
      facing{placement.facing},
      position{placement.position},
      last_position{placement.position},
      name{placement.name},
      scene_{its_scene} {}

std::string_view Actor::shown_state() const {
    const fsm::View machine = state();
    return machine.chart->state(main_state(*machine.chart, machine.current)).name;
}

bool Actor::bars_the_way() const { return body && body.filter().is == layer::wall; }

bool Actor::is_seen_from(Vec place) const {
    constexpr float skin = 0.05F;
    const std::optional<physics::RayHit> wall = scene_.terrain().first_wall(place, position);
    return !wall || (bars_the_way() && glm::distance(wall->point, position) <= radius + skin);
}

void Actor::think() {
    ++pose.elapsed;
    update_chart();
}

void Actor::go_on_falling() {
    ++fall->ticks;
    position = fall->place();
    if (fall->ticks == Fall::flight_ticks) emit(event::Plunge{fall->into});
}

bool Actor::goes_over_a_shore(Vec velocity) {
    const Vec direction = unit_or(velocity, {});
    if (!body.ran_into(layer::shore, direction)) return false;
    fall = fall_ahead(scene_.terrain().plan(), {position, radius}, direction);
    return fall.has_value();
}

void Actor::be_mended(int amount) {
    ++times_mended_;
    const int gained = std::min(amount, max_health - health);
    health += gained;
    if (gained > 0) emit(event::Heal{gained});
}

bool Actor::first_touch(StrikeId strike) {
    // The latest id goes to the front, so an id that is still in use is never forgotten.
    const auto place = std::find(touched_by_.begin(), touched_by_.end() - 1, strike);
    std::rotate(touched_by_.begin(), place, place + 1);
    return std::exchange(touched_by_.front(), strike) != strike;
}

void Actor::hash_into(Hasher& hasher) const {
    hasher.add(id, kind(), side, facing, position, health, max_health, push_, touched_by_, times_mended_);
    hasher.add(pose.step, pose.length, pose.elapsed, state(), companion());
    if (fall) hasher.add(*fall);
    if (body) hasher.add(body.velocity(), body.filter().meets);
}

void Actor::emit(const EventDetail& detail) { scene_.emit({id, position, detail}); }

void Actor::note_transition(const fsm::Transition& transition) {
    pose = {};
    role == Role::fixture ? emit(event::Fixture{transition}) : emit(event::Transition{transition});
}

void Actor::lose_health(const Blow& blow) {
    health = std::max(0, health - blow.damage);
    emit(event::Hit{blow.from, id, blow.direction, blow.damage, blow.source, blow.force, blow.move,
                    blow.echo_depth > 0, blow.is_given});
    if (!alive()) {
        body = {};
        emit(event::Death{blow.direction});
        signal(Slain{});
    } else if (blow.force != Force::none) {
        signal(Struck{});
    }
}

Vec Actor::spend_push() {
    constexpr float at_rest = 0.05F;
    const Vec push = push_;
    push_ = glm::dot(push, push) < at_rest * at_rest ? Vec{} : push * scene().tuning().knockback_kept;
    return push;
}

}  // namespace sim
