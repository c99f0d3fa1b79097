#pragma once

#include "game/sim/world/world.hpp"
#include "game/view/picture/canvas.hpp"
#include "game/view/picture/hud/widgets.hpp"

namespace view {

/// The attack in the hero's blade, as a badge at his shoulder. It changes sides to keep off the monsters.
class HeldBadge {
public:
    /// Call after each tick.
    void follow(const sim::World& world);

    /// Where it is, or would be if his blade were full.
    [[nodiscard]] gfx::Point centre(const Frame& frame, const sim::Hero& hero) const;

    /// With the warning over any monster that stands ready for his sword, and its thread to the badge if it
    /// would take that.
    void draw(const Widgets& widgets, const Frame& frame, const sim::World& world) const;

private:
    float side_ = -1;   ///< -1 for his left on the screen, and 1 for his right.
    float shown_ = -1;  ///< It glides toward `side_`.
};

}  // namespace view
