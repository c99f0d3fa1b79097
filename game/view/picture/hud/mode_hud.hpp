#pragma once

#include <string>

#include "game/sim/world/world.hpp"
#include "game/view/picture/hud/keeping_clear.hpp"
#include "game/view/picture/hud/widgets.hpp"

namespace view {

/// The parts of the HUD that differ between modes.
struct ModeHud {
    /// The text in the top right corner.
    std::string (*status)(const Widgets& widgets, const sim::World& world);
    /// Drawn over the room, down to the line `bottom`.
    void (*draw_guides)(const Widgets& widgets, const Frame& frame, const sim::World& world, int bottom);
    std::string_view cleared_key = "hud.room_cleared";  ///< Of the banner's text when a fight is won.
    bool announces_room = false;
    bool tells_of_floors = false;  ///< With a map under the status, and a line at the start of each floor.
};

[[nodiscard]] ModeHud hud_of(const sim::World& world);

void draw_status(const Widgets& widgets, const SeeThrough& see_through, const sim::World& world,
                 gfx::Point top_right);

}  // namespace view
