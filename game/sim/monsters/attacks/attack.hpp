#pragma once

#include <cstdint>
#include <optional>

#include "game/sim/monsters/move.hpp"
#include "game/sim/scene/combat.hpp"

namespace sim {

/// What an attack does. `tellblade words` describes each, but for the sentinel's `trample`.
enum class AttackVerb : std::uint8_t {
    cone,
    lane,
    slam,
    burst,
    shot,
    ray,
    combo,
    dash,
    leap,
    volley,
    eruption,
    charge,
    lob,
    fire_ring,
    emerge,
    hook,
    mend,
    trample
};

/// Fire that bursts from the floor after a warning.
struct Geyser {
    int damage = 0;
    float diameter = 0;
    int tell_ticks = 0;
};

/// An attack as a value: a verb, its numbers and its look. It belongs to no body, so any body can make it.
struct Attack {
    AttackVerb verb{};
    bool keeps_facing = false;  ///< Otherwise the body turns to its target before each warning.
    Move move;                  ///< Its name, and whose look it has.
    bool is_given = false;      ///< By the hero, to the monster that makes it.
    bool hurts_all = false;     ///< Even those on its maker's side.

    // Every verb has these. `files/parameters.hpp` describes all of the numbers.
    float range = 0;
    float reach = 0;
    float spread = 0;
    int damage = 0;
    int tell_ticks = 0;
    int recover_ticks = 0;
    int rest_ticks = 0;

    // Only some verbs have these.
    int repeat = 1;
    int steady_ticks = 0;  ///< 0 if its warning does not follow the target.
    float speed = 0;
    float distance = 0;
    int travel_ticks = 0;
    MissileKind missile = MissileKind::arrow;
    int missiles = 0;
    float fan_degrees = 0;
    int salvos = 1;
    int salvo_ticks = 1;
    float spin_degrees = 0;
    int geysers = 0;
    float blast_radius = 0;
    std::optional<Geyser> far_geyser;  ///< Opens under a target that is out of reach.
    int burn_ticks = 0;
    int burn_damage = 0;
    int flames = 0;
    float pull = 0;
    int healing = 0;
    int hero_healing = 0;
    int mends = 0;

    /// How far a volley's aim turns from its first salvo to its last.
    [[nodiscard]] float sweep_degrees() const { return spin_degrees * static_cast<float>(salvos - 1); }
};

}  // namespace sim
