#pragma once

#include <string>

#include "game/sim/world/world.hpp"
#include "game/view/picture/art.hpp"
#include "game/view/picture/canvas.hpp"

// Choosing an actor, by pointing or by key, and keeping it in view.

namespace view::insight {

/// Just above its picture.
[[nodiscard]] gfx::Point head_of(const Art& art, const Frame& frame, const sim::Actor& actor);

struct Pointed {
    std::string name;
    sim::ActorId actor;  ///< Nobody, if it is not an actor.
};

[[nodiscard]] Pointed pointed(const sim::Actor& actor);

/// Whatever is at that place on the canvas, down to the bare floor.
[[nodiscard]] Pointed pointed_at(const Art& art, const Frame& frame, const sim::World& world,
                                 const content::Dressing& dressing, gfx::Point point);

/// Goes round the hero, the living monsters, the room and its fixtures, forward for a `step` of 1 and back
/// for -1. Of a swarm it takes only the nearest few.
[[nodiscard]] sim::ActorId next_actor(const sim::World& world, sim::ActorId from, int step);

/// A boss, or else the enemy nearest to the hero, or else the hero.
[[nodiscard]] sim::ActorId most_pressing(const sim::World& world);

/// The camera frames the hero for the whole canvas. This slides a drawn room so that he is in the middle of a
/// smaller view at the top left, or off the middle by as much as brings the chosen actor in too.
/// Gives the frame that the canvas then shows.
[[nodiscard]] Frame slide_into(gfx::Rect view, const Art& art, const Frame& frame, const sim::Actor& chosen);

}  // namespace view::insight
