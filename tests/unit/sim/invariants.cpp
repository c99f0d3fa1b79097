#include "tests/unit/sim/invariants.hpp"

#include <algorithm>
#include <cmath>

#include <fmt/format.h>

#include "game/sim/hero/hero.hpp"
#include "game/sim/monsters/monster.hpp"
#include "game/sim/scene/event.hpp"

namespace test {
namespace {

// The design's own numbers, so that a change to the tuning cannot loosen the check.
constexpr int least_tell = 20;
constexpr int most_attackers = 3;
constexpr int deepest_chain = 3;
constexpr int longest_echo = 400;
constexpr sim::Vec screen_reach{9, 5};

std::optional<std::string> body_fault(const sim::Actor& actor) {
    const sim::Vec at = actor.position;
    if (!std::isfinite(at.x + at.y)) return "is nowhere";
    // An echo fades in the pose of its move.
    if (actor.role != sim::Role::fixture && actor.role != sim::Role::echo &&
        actor.alive() == (actor.state().state_name() == "dead"))
        return "is in a state at odds with its health";
    if (!actor.body) return std::nullopt;
    if (!actor.alive()) return "is dead, and has a body";
    const sim::FloorPlan& plan = actor.scene().terrain().plan();
    if (plan.is_solid(at)) return fmt::format("is in a wall at {} {}", at.x, at.y);
    const bool flies =
        actor.role == sim::Role::monster && static_cast<const sim::Monster&>(actor).basics.flies;
    if (!flies && actor.role != sim::Role::echo && plan.is_flooded(at))
        return fmt::format("is in water at {} {}", at.x, at.y);
    return std::nullopt;
}

bool needs_a_tell(const sim::Monster& monster, const sim::Event& event) {
    using namespace sim::event;
    // A geyser has a warning of its own on the floor, and bursts whatever its maker has begun since.
    if (const auto* strike = event.as<Strike>()) return strike->source != sim::Source::fire;
    // The Shade also dashes to get away, which hurts nobody.
    return event.is<Shoot>() || (event.is<Dash>() && monster.current_attack() != nullptr);
}

}  // namespace

std::optional<std::string> Invariants::check(const sim::World& world) {
    for (const sim::Event& event : world.events()) {
        if (const auto fault = check_event(world, event)) return world.find(event.actor)->name + ' ' + *fault;
    }
    for (const sim::Actor* actor : world.actors()) {
        if (const auto fault = body_fault(*actor)) return actor->name + ' ' + *fault;
        if (!actor->alive()) dead_.insert(actor->id.serial);
    }
    const auto attacks_hero = [&](const sim::Fighter* monster) {
        return monster->alive() && monster->state().has_tag(sim::Tag::tell) &&
               monster->target.actor == world.hero().id;
    };
    if (std::ranges::count_if(world.monsters(), attacks_hero) +
            std::ranges::count_if(world.echoes(), attacks_hero) >
        most_attackers)
        return "too many attack the hero";
    for (const sim::Monster* monster : world.monsters()) {
        if (monster->state().active.meets(monster->lost_moves))
            return monster->name + " is in a move that it has lost";
    }
    for (const sim::Echo* echo : world.echoes()) {
        if (echo->order.depth > deepest_chain) return "a chain of echoes goes on too long";
        if (echo->age > longest_echo) return echo->name + " never fades";
    }
    return std::nullopt;
}

std::optional<std::string> Invariants::check_event(const sim::World& world, const sim::Event& event) {
    using namespace sim::event;
    const sim::Actor* actor = world.find(event.actor);
    if (actor == nullptr) return std::nullopt;
    const bool acts = event.is<Strike>() || event.is<Shoot>() || event.is<Dash>() || event.is<Tell>() ||
                      event.is<Swing>() || event.is<Transition>();
    if (acts && dead_.contains(actor->id.serial)) return "acts though dead";
    if (const auto* hit = event.as<Hit>();
        hit != nullptr && hit->to == world.hero().id && hit->from == hit->to)
        return "is hurt by his own echo";
    // The hero's echoes threaten him with nothing, so they owe him no warning.
    const bool is_his_echo = actor->role == sim::Role::echo && actor->side == sim::Side::ally;
    if (actor->role != sim::Role::monster || is_his_echo) return std::nullopt;

    if (const auto* tell = event.as<Tell>()) {
        told_at_[actor->id.serial] = world.now();
        const sim::Vec offset = glm::abs(event.at - world.hero().last_position);
        // A mender on his side aims at him only to heal him.
        const bool threatens =
            tell->is_given || (tell->target == world.hero().id && actor->side != sim::Side::ally);
        if (threatens && (offset.x > screen_reach.x || offset.y > screen_reach.y))
            return "begins a tell off screen";
    }
    if (needs_a_tell(static_cast<const sim::Monster&>(*actor), event)) {
        const auto told = told_at_.find(actor->id.serial);
        if (told == told_at_.end() || world.now() - told->second < least_tell)
            return "attacks with too short a tell";
    }
    return std::nullopt;
}

}  // namespace test
