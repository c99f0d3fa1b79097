#pragma once

#include <vector>

#include "game/sim/world/world.hpp"
#include "game/view/picture/effects/effects.hpp"
#include "game/view/picture/hud/widgets.hpp"

// What makes a boss's fight look like no other: its entrance, its ward, its speed and its death.

namespace view {

/// The room's boss. Null if it has none.
[[nodiscard]] const sim::Monster* master_in(const sim::World& world);

/// How far its entrance has got, from 0 to 1. It is 1 when there is none.
[[nodiscard]] float entrance_progress(const sim::World& world);

/// True on the tick when a dead boss releases its moves.
[[nodiscard]] bool is_breaking_open(const sim::Monster& boss);

/// Where the camera should look: at the hero, but toward a boss that is entering or dying.
[[nodiscard]] Pixels centre_of_interest(const sim::World& world, const Art& art);

/// The share of the room's light that is left. It sinks for an entrance and for a death.
[[nodiscard]] float stage_light(const sim::World& world);

/// Call after each tick.
void add_boss_effects(const sim::World& world, const Art& art, Effects& effects, Camera& camera);
void add_boss_lights(const Frame& frame, const sim::World& world, std::vector<gfx::Light>& lights);

/// Under the actors: the trail of a boss that moves fast.
void draw_boss_trails(const Frame& frame, const Art& art, const sim::World& world);
/// Over them: wards, and the light of a death.
void draw_boss_auras(const Frame& frame, const Art& art, const sim::World& world);
/// After the light: the moves that a dead boss releases. They fade near its last words, which are in `line`.
void draw_freed_moves(const Widgets& widgets, const Frame& frame, const sim::World& world, gfx::Rect line);

}  // namespace view
