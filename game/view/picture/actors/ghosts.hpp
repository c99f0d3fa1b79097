#pragma once

#include <set>
#include <string_view>

#include "game/sim/world/world.hpp"
#include "game/view/picture/art.hpp"
#include "game/view/picture/canvas.hpp"
#include "game/view/picture/room/whose.hpp"

// Bodies that are not really there: echoes, and the first owner of an attack that another monster makes.

namespace view {

/// The two parts can go in different layers, so that a ghost is seen whole and yet hides nothing.
enum class GhostPart : std::uint8_t { body, outline };

/// One frame of a sheet, in the colours of whose it is. A given one is striped besides.
struct Ghost {
    const gfx::Sheet& sheet;
    int picture;
    gfx::Point feet;
    Whose whose;
    int opacity = 255;

    void draw(gfx::Image& canvas, GhostPart part) const;
    void draw(gfx::Image& canvas) const;
};

/// A line just outside the body in that frame of a sheet, which leaves out its flames and smears. It is seen
/// through whatever stands in front.
void draw_halo(gfx::Image& canvas, const gfx::Sheet& sheet, int picture, gfx::Point feet, gfx::Ink ink);

[[nodiscard]] Ghost ghost_of(const Frame& frame, const Art& art, const sim::Echo& echo);

/// While a monster makes an attack that was put in it, the attack's first owner looms over it and makes it
/// too.
void draw_first_owner(const Frame& frame, const Art& art, const sim::Monster& monster);

/// The kinds whose ghosts can appear though none of them is in the room. Their pictures should be decoded
/// with the room's own, or the game would stall in the middle of a fight.
[[nodiscard]] std::set<std::string_view> kinds_of_ghosts(const sim::World& world);

}  // namespace view
