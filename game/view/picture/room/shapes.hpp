#pragma once

#include <optional>
#include <span>
#include <vector>

#include "engine/gfx/lighting.hpp"
#include "game/sim/world/world.hpp"
#include "game/view/picture/canvas.hpp"
#include "game/view/picture/hud/widgets.hpp"

// The things in a room that have no sprite, since they can have any size or angle.

namespace view {

/// Tells, omens, fires, and the shadows of missiles.
void draw_floor_hazards(const Frame& frame, const sim::World& world);

/// Of the monsters that do not see all round them. One that sees only straight ahead has a line of dots.
void draw_cones_of_sight(const Frame& frame, const sim::World& world);

void draw_missiles(const Frame& frame, const sim::World& world);

void add_hazard_lights(const Frame& frame, const sim::World& world, std::vector<gfx::Light>& lights);

/// One tongue of fire that stands on `root`. `time` makes it sway.
void draw_tongue(const Frame& frame, gfx::Point root, float height, float time, const colors::Ramp& ramp);

/// One that hurts the hero has tall tongues on a black disc, with a rim round exactly what hurts. His own is
/// only a few low sparks.
void draw_fire(const Frame& frame, const sim::Patch& patch);

/// Where the monster's pot is seen, in the room's pixels, while it is in the air.
[[nodiscard]] std::optional<Pixels> pot_in_the_air(const sim::Fighter& monster);

/// The arc that its pot will take, and the pot itself, if it is lobbing one.
void draw_lob(const Frame& frame, const sim::Fighter& monster);

/// Teeth of stone that shoot up down a lane or round a circle, and sink again as `spent` goes from 0 to 1.
void draw_stone_teeth(const Frame& frame, const sim::Area& area, float spent, const colors::Ramp& ramp);

/// A heap of stones over something that is under the floor.
void draw_heap(const Frame& frame, gfx::Point feet, float radius);

/// A thread with a needle at its far end, in the room's pixels. It waves by up to `slack` pixels.
void draw_thread(const Frame& frame, Pixels from, Pixels to, float slack, const colors::Ramp& ramp);

/// The thread from a monster that is mending: to its patient, or else to the middle of its warning.
void draw_mending(const Frame& frame, const sim::Fighter& monster);

/// Writes each hint's prompt on the floor, with the keys that are really bound.
void draw_lessons(const Widgets& widgets, const Frame& frame, std::span<const content::Hint> hints);

}  // namespace view
