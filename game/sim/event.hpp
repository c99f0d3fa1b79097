#pragma once

#include <cstdint>

#include <fsm/listing.hpp>

#include "game/sim/actor_id.hpp"
#include "game/sim/combat/area.hpp"
#include "game/sim/combat/blow.hpp"

namespace sim {

enum class EventType : std::uint8_t {
    transition,  ///< Of the hero's or a monster's own chart.
    condition,   ///< A transition of a monster's condition machine.
    fixture,     ///< A transition of a door, a trap, a pot or the room itself.
    dash,
    swing,   ///< `amount` is the step of the combo.
    lance,   ///< One stretch of the ray, as the lane `area`.
    impact,  ///< The Lance stopped at `at`, on `other` or a wall, whose normal is `direction`.
    denied,  ///< The hero lacks the mana.
    tell,
    strike,  ///< A blow falls on `area`, whoever is there.
    shoot,
    deflect,
    shatter,  ///< A missile ends against something.
    hit,      ///< `actor` loses `amount` health to `other`.
    block,
    guard_break,
    crash,  ///< `actor` runs or is thrown into a wall.
    death,
    smash,  ///< A pot or a crate is hit.
    heal,
    arc,   ///< Lightning runs along the lane `area`.
    hex,   ///< The enchantment numbered `amount` takes hold of `actor`.
    omen,  ///< A monster is about to arrive at `at`.
    arrival,
    wave,  ///< `amount` is its number.
    cleared,
    offer,
    browse,
    enchant,  ///< The hero gains the enchantment numbered `amount`.
};

/// Something that happened in a tick, for the picture, the sound and the trace. The rules never read one.
struct Event {
    EventType type{};
    ActorId actor;
    ActorId other;
    Vec at{};
    Vec direction{};
    int amount = 0;
    Source source = Source::plain;
    Force force = Force::none;
    Area area;
    fsm::Transition transition;
};

}  // namespace sim
