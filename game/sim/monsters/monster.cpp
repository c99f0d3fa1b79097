#include "game/sim/monsters/monster.hpp"

#include <algorithm>

#include "game/sim/monsters/monsters.hpp"

// A monster's tick, and what can happen to it.

namespace sim {
namespace {

constexpr int full_pace = 100;

/// An echo starts where its owner stands, and a larger body might not fit there.
constexpr float ghost_radius = 0.25F;

}  // namespace

Monster::Monster(const Birth& birth)
    : Actor{birth.monsters.scene(), Role::monster, birth.placement},
      species{birth.species},
      basics{birth.tuning},
      aim{input::unit_vector(birth.placement.facing)},
      monsters_{birth.monsters},
      is_echo_{birth.as_echo} {
    radius = basics.radius;
    health = max_health = basics.health;
    body = scene().terrain().physics().add_body(
        {{position, is_echo_ ? std::min(radius, ghost_radius) : radius}, basics.mass, collision_filter({})});
    condition_.start(*this);
    status_.start(*this);
}

bool Monster::gets_update() {
    // Nearly all of a horde has no status, and none to wear off.
    if (is_thrall() || is_chilled() || status_.is_in(Status::hit_stop)) status_.update(*this);
    if (summoner && monsters_.has_fallen(summoner)) crumble();
    held_still_ = status_.is_in(Status::hit_stop);
    if (held_still_ || !alive()) return false;

    pace_clock_ += status_numbers.pace_percent;
    if (pace_clock_ < full_pace) return false;
    pace_clock_ -= full_pace;
    return true;
}

void Monster::think() {
    if (is_echo_ && alive()) return think_as_echo();
    updated_ = alive() && gets_update();
    if (!alive()) {
        ++ticks_dead_;
        if (!fall) ++pose.elapsed;  // One that falls in does not lie down.
    }
    if (!updated_) return;

    if (!attacking_ && rest_ticks_ > 0) --rest_ticks_;
    if (basics.boss || boss.guard_calls > 0) think_as_boss();
    if (graft) use_graft();
    perceive();
    update();
}

void Monster::update() {
    ++pose.elapsed;
    if (warning_) count_down_warning();
    condition_.update(*this);
    if (condition() == Condition::normal) update_chart();
}

void Monster::move() {
    if (!body) return;
    if (updated_) {
        stride_ = condition() == Condition::normal ? glide_ : Vec{};
        condition() == Condition::normal ? physics_update_chart() : condition_.physics_update(*this);
    }
    // A slowed monster keeps its last stride through the updates that it skips, so it glides, not stutters.
    const float pace = static_cast<float>(status_numbers.pace_percent) / full_pace;
    Vec velocity = held_still_ ? Vec{} : stride_ * pace + spend_push();
    if (echo_ && echo_->step_ticks-- > 0) velocity += echo_->step;
    body.set_velocity(velocity);
    if (basics.swarms) body.set_filter(collision_filter(velocity));
}

void Monster::settle() {
    Actor::settle();
    if (warning_ && !warning_is_afar_) carry_warning();
    if (!body || held_still_ || !is_thrown()) return;
    // Those who fly, and echoes, never touch a shore.
    if (!basics.boss && goes_over_a_shore())
        return scene().combat().deal(id, {pushed_by_, Side::neutral, Source::fall, health, Force::none});
    if (!body.ran_into(layer::wall, glm::normalize(push_))) return;
    emit(event::Crash{glm::normalize(push_)});
    push_ = {};
    scene().combat().deal(id, {pushed_by_, Side::neutral, Source::crash, scene().tuning().crash_damage});
}

/// A warning that lies ahead of the monster stops at a wall, or its blow would fall on the far side.
void Monster::carry_warning() {
    warning_->origin += position - last_position;
    constexpr float short_of_the_wall = 0.05F;
    if (glm::distance(warning_->origin, position) < radius / 2) return;
    if (const auto wall = scene().terrain().first_wall(position, warning_->origin))
        warning_->origin = wall->point + wall->normal * short_of_the_wall;
}

void Monster::stagger(int ticks) { condition_.send(*this, Stagger{ticks}); }

bool Monster::frighten(int ticks) {
    return !basics.boss && !is_buried() && ticks > 0 && condition_.send(*this, Frighten{ticks});
}

bool Monster::enthrall(int ticks) { return !basics.boss && status_.send(*this, Enthrall{ticks}); }

void Monster::chill(int pace_percent, int ticks) {
    const int felt_percent = basics.boss ? scene().tuning().boss.chill_percent : 100;
    if (ticks > 0)
        status_.send(*this, Chill{full_pace - (full_pace - pace_percent) * felt_percent / 100, ticks});
}

void Monster::interrupt(Interrupted cause) {
    stride_ = {};
    glide({});
    signal(cause);
}

void Monster::restore_moves() {
    if (!has_lost_a_move()) return;
    regrow();
    // Few charts have a way back from what they do after a cut.
    start_again();
}

void Monster::set_buried(bool buried) {
    is_buried_ = buried;
    if (buried) push_ = {};
    if (body) body.set_filter(collision_filter({}));
}

void Monster::set_exposed(bool exposed) {
    is_exposed_ = exposed;
    if (body) body.set_filter(collision_filter({}));
}

void Monster::move_to(Vec place) {
    last_position = position = place;
    push_ = {};
    body = scene().terrain().physics().add_body({{position, radius}, basics.mass, collision_filter({})});
}

void Monster::crumble() {
    health = 0;
    body = {};
    emit(event::Death{});
    signal(Slain{});
    die();
}

bool Monster::is_thrown() const {
    const float speed = scene().tuning().crash_speed;
    return glm::dot(push_, push_) >= speed * speed;
}

bool Monster::is_in_hit_stop() const { return alive() && scene().now() < status_numbers.hit_stop_ends_at; }

bool Monster::stands_still() const { return !alive() || condition() != Condition::normal; }

std::vector<fsm::RowReport> Monster::explain_companion() const {
    return condition_.explain(*this, fsm::Ask::every_part);
}

int Monster::death_ticks() const {
    return is_echo_ ? scene().tuning().sever.echo.fade_ticks : basics.death_ticks;
}

std::string_view Monster::shown_state() const {
    if (echo_) return echo_->order.move.state_name();
    return alive() && condition() != Condition::normal ? fsm::name_of(condition()) : Actor::shown_state();
}

void Monster::note_transition(const fsm::Transition& transition) {
    glide({});
    if (echo_) {
        // It holds its last pose while it fades, and its rows are nobody's news.
        const bool has_left = !transition.chart->contains(echo_->order.move.state, transition.to);
        echo_->is_done = has_left || echo_->has_struck;
        warning_.reset();
        return;
    }
    Actor::note_transition(transition);
    warning_.reset();
    attacking_ = transition.chart->has_tag(transition.to, static_cast<int>(Tag::tell));
    note_boss_transition(transition);
}

void Monster::hash_into(Hasher& hasher) const {
    Actor::hash_into(hasher);
    hasher.add(aim, summoner, staggered_until, afraid_until, target_, target_position_);
    hasher.add(heading_, stride_, detour_, warning_, pushed_by_, warning_is_afar_, is_buried_);
    hasher.add(warning_left_, lost_moves_.bits(), echo_, graft);
    if (!species.is_compiled() || basics.boss) hasher.add(boss, mirrored_, glide_);
    if (is_exposed_) hasher.add(standoff.exposed_ticks);
    hasher.add(rest_ticks_, steady_until_, status_numbers, status_.view().active.bits(), pace_clock_);
}

void Monster::change_side(Side new_side) {
    side = new_side;
    scene().combat().withdraw_attacks_of(id);
    monsters().dismiss_summons_of(id);
    afraid_until = staggered_until = 0;
    status_.send(*this, Thaw{});
    push_ = {};
    target_ = {};
    take_target(look(Alertness::roused));
    stagger(scene().tuning().light_stagger_ticks);
}

void Monster::die() {
    pose = {.length = basics.death_ticks};
    if (basics.flies && !is_echo_) fall = fall_below(scene().terrain().plan(), {position, radius});
    target_ = {};
    condition_.shutdown(*this);
    status_.shutdown(*this);
    if (side == Side::enemy) ++scene().tally().kills;
}

physics::Filter Monster::collision_filter(Vec velocity) const {
    if (is_echo_) return {layer::ghost, layer::wall};
    if (is_buried()) return {layer::ghost, layer::ground};
    if (glide_ != Vec{} && !basics.flies) return {layer::slight, layer::ground};
    if (basics.flies) return {layer::slight, layer::wall};
    if (!basics.swarms) return {layer::solid, layer::ground | layer::hero | layer::solid};

    // The swarm has a shape only where there is something to run into. The crowd grid keeps it apart.
    constexpr float margin = 0.75F;
    const float near = radius + margin + glm::length(velocity) * tick_seconds;
    const Actor& hero = scene().hero();
    const bool alone = glm::distance(position, hero.position) > near + hero.radius &&
                       scene().terrain().ways(false).grid().clearance_at(position) > near;
    return {layer::slight, static_cast<physics::Layers>(alone ? 0 : layer::ground | layer::hero)};
}

}  // namespace sim
