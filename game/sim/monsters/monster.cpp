#include "game/sim/monsters/monster.hpp"

#include "game/sim/monsters/attacks/attack.hpp"
#include "game/sim/monsters/attacks/mend.hpp"
#include "game/sim/monsters/boss.hpp"
#include "game/sim/monsters/cuts.hpp"
#include "game/sim/monsters/grafted.hpp"
#include "game/sim/monsters/senses.hpp"
#include "game/sim/scene/event.hpp"

// A monster's tick, its body, and its place in its chart.

namespace sim {

Monster::Monster(const Birth& birth) : Fighter{birth, Role::monster} {
    if (basics.boss || uses_boss_tags(*species.chart)) boss = std::make_unique<Boss>(*this);
    if (basics.mirrors_grafts) mirror = std::make_unique<Mirror>();
    if (species.is_fixture()) side = Side::neutral;
    body = scene().terrain().physics().add_body(
        {{position, radius}, basics.mass, Monster::collision_filter({})});
    poise.machine.start(*this);
    status.machine.start(*this);
}

Monster::~Monster() = default;

/// A hit-stop withholds every update, and a chill withholds some.
bool Monster::gets_update() {
    status.machine.update(*this);
    if (monsters().has_fallen(summoner)) crumble();
    held_still_ = status.machine.is_in(StatusState::hit_stop);
    return !held_still_ && alive() && status.is_due_an_update();
}

void Monster::think() {
    // Nearly all of a horde have no status and no summoner, and so get every update.
    updated_ = alive() && (!(status.has_any() || summoner) || gets_update());
    if (!alive()) {
        ++ticks_dead;
        if (!fall) ++pose.elapsed;  // One that falls in does not lie down.
    }
    if (!updated_) return;

    if (rest_ticks > 0 && !is_attacking()) --rest_ticks;
    if (boss) boss->update();
    if (elite) elite->send_if_ready(*this);
    perceive(*this);
    ++pose.elapsed;
    poise.machine.update(*this);
    if (!poise.is_normal() || looks_on) return;
    if (has_lost_a_move()) regrow_if_due(*this);
    update_chart();
    if (boss) boss->begin_overdue_phase();
}

void Monster::move() {
    if (!body) return;
    if (updated_) {
        walk.velocity = {};
        poise.is_normal() && !looks_on ? physics_update_chart() : poise.machine.physics_update(*this);
    }
    // A chilled monster keeps its velocity through the updates that it skips, so that it moves smoothly.
    Vec velocity = walk.velocity + glide_ + run_;
    if (status.is_chilled()) velocity *= status.pace();
    velocity = held_still_ ? Vec{} : is_pushed() ? velocity + spend_push() : velocity;
    body.set_velocity(species.is_fixture() && !next_tile() ? Vec{} : velocity);
    if (basics.swarms) body.set_filter(collision_filter(velocity));
}

void Monster::settle() {
    Fighter::settle();
    if (is_pushed() && body && !held_still_ && is_thrown()) hit_what_is_ahead();
    // It never learnt to stop a run that it was given.
    if (changes && body && !fall && makes_a_given_attack() && !is_buried() && !basics.boss &&
        goes_over_a_shore(run_))
        fall_in(scene().hero().id);
}

void Monster::fall_in(ActorId blamed) {
    scene().combat().deal(id, {blamed, Side::neutral, Source::fall, health, Force::none});
}

void Monster::hit_what_is_ahead() {
    // Those who fly never touch a shore.
    if (!basics.boss && goes_over_a_shore(push_)) return fall_in(pushed_by_);
    if (!body.ran_into(layer::wall, glm::normalize(push_))) return;
    emit(event::Crash{glm::normalize(push_)});
    push_ = {};
    scene().combat().deal(id, {pushed_by_, Side::neutral, Source::crash, scene().tuning().crash_damage});
}

Attack Monster::as_made_in(int state, HeldMove held) const {
    Attack own = basics.attack_in(state);
    own.move = {&species, state};
    Attack attack = held.move == own.move ? own : monsters().tuning().attack(held.move);
    attack.is_given = held.is_given;
    attack.keeps_facing = own.keeps_facing;
    attack.rest_ticks = own.rest_ticks;
    return attack;
}

Target Monster::target_in(int state) const {
    const Attack own = basics.attack_in(state);
    const Actor* patient = own.verb == AttackVerb::mend ? verbs::neediest(*this, own) : nullptr;
    return patient != nullptr ? Target{.actor = patient->id, .place = patient->position, .is_a_friend = true}
                              : target;
}

void Monster::begin_held_attack() {
    const int state = attack_state();
    begin_attack(as_made_in(state, held_in(*this, state)), target_in(state));
}

void Monster::restart_held_attack() {
    const int state = attack_state();
    replace_attack(as_made_in(state, held_in(*this, state)), target_in(state));
}

void Monster::enter(int leaf) {
    leaf_ = leaf;
    change_state(has_tag(Tag::tell));
    if (boss) boss->note_entry(leaf);
}

void Monster::note_transition(const fsm::Transition& transition) {
    Actor::note_transition(transition);
    if (boss) boss->phases.note_row(*this, transition.row);
    enter(transition.to);
}

void Monster::jump_to(int state) {
    shutdown();
    walk.velocity = {};
    enter(species.chart->first_leaf(state));
    start_in(state);
}

void Monster::interrupt(Interrupted cause) {
    walk.velocity = {};
    run_at({});
    glide({});
    signal(cause);
}

void Monster::set_exposed(bool exposed) {
    is_exposed_ = exposed;
    refresh_filter();
}

void Monster::move_to(Vec place) {
    last_position = position = place;
    push_ = {};
    const float mass = species.is_fixture() ? physics::immovable : basics.mass;
    body = scene().terrain().physics().add_body({{position, radius}, mass, collision_filter({})});
}

void Monster::knock_back(Vec velocity, ActorId by) {
    if (species.is_fixture()) return;
    push_ = velocity;
    pushed_by_ = by;
}

bool Monster::is_hollow() const {
    return has_lost_a_move() && lost_moves == species.moves && !basics.boss && !elite;
}

bool Monster::is_in_hit_stop() const { return alive() && scene().now() < status.hit_stop_ends_at; }

bool Monster::is_thrown() const {
    const float speed = scene().tuning().crash_speed;
    return glm::dot(push_, push_) >= speed * speed;
}

void Monster::take(const Blow& blow) {
    lose_health(blow);
    if (!alive()) die();
}

void Monster::crumble() {
    has_crumbled_ = true;
    perish();
}

void Monster::perish() {
    health = 0;
    body = {};
    emit(event::Death{});
    signal(Slain{});
    die();
}

void Monster::die() {
    pose = {.length = basics.death_ticks};
    if (basics.flies) fall = fall_below(scene().terrain().plan(), {position, radius});
    target.actor = {};
    poise.machine.shutdown(*this);
    status.machine.shutdown(*this);
    if (side == Side::enemy) ++scene().tally().kills;
}

void Monster::reach_trigger(Trigger trigger) {
    if (mirror) mirror->send(*this, trigger);
}

/// For a monster, hurting its target fires the kill graft.
void Monster::land_blow(Actor& victim, Blow blow) {
    const bool has_hurt = victim.suffer(blow) == Outcome::hurt;
    if (has_hurt) note_a_hit();
    if (has_hurt && victim.id == target.actor && blow.echo_depth == 0 && alive())
        reach_trigger(Trigger::kill);
}

std::vector<fsm::RowReport> Monster::explain_companion() const {
    return poise.machine.explain(*this, fsm::Ask::every_part);
}

std::string_view Monster::shown_state() const {
    return alive() && !poise.is_normal() ? fsm::name_of(poise.machine.current()) : Actor::shown_state();
}

void Monster::hash_into(Hasher& hasher) const {
    Fighter::hash_into(hasher);
    hasher.add(walk, poise, status, lost_moves.bits(), health_percent, summoner, pushed_by_, is_exposed_,
               looks_on);
    if (changes) hasher.add(*changes);
    if (boss) hasher.add(*boss);
    if (elite) hasher.add(*elite);
    if (mirror) hasher.add(*mirror);
}

void Monster::refresh_filter() {
    if (body) body.set_filter(collision_filter(glide_));
}

physics::Filter Monster::collision_filter(Vec velocity) const {
    if (is_buried()) return {layer::ghost, layer::ground};
    if (basics.flies) return {layer::slight, layer::wall};
    if (glide_ != Vec{}) return {layer::slight, layer::ground};
    // An ally never shoves the hero, or shuts him in.
    if (!basics.swarms && side == Side::ally) return {layer::solid, layer::ground | layer::solid};
    if (!basics.swarms) return {layer::solid, layer::ground | layer::hero | layer::solid};

    // A swarm has a shape only where there is something to run into. The crowd grid keeps it apart.
    constexpr float margin = 0.75F;
    const float near = radius + margin + glm::length(velocity) * tick_seconds;
    const Actor& hero = scene().hero();
    const bool alone = glm::distance(position, hero.position) > near + hero.radius &&
                       scene().terrain().ways(false).grid().clearance_at(position) > near;
    return {layer::slight, static_cast<physics::Layers>(alone ? 0 : layer::ground | layer::hero)};
}

}  // namespace sim
