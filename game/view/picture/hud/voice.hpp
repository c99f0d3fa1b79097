#pragma once

#include <string>

#include "game/sim/world/world.hpp"
#include "game/view/picture/hud/see_through.hpp"
#include "game/view/picture/hud/widgets.hpp"

namespace view {

/// The key of the line that this tick calls for, such as "voice.warden.death". Empty if there is none.
[[nodiscard]] std::string line_called_for(const sim::World& world, const content::Catalogue& catalogue);

/// Shows one line at a time, low on the screen. It never waits for a key, and stops nothing.
class Voice {
public:
    /// Call after each tick.
    void follow(const sim::World& world, const content::Catalogue& catalogue);

    /// Its last row stands on the line `bottom`.
    void draw(const Widgets& widgets, const SeeThrough& see_through, const sim::World& world,
              int bottom) const;

    [[nodiscard]] int height(const Widgets& widgets) const;

private:
    std::string line_;
    int began_at_ = 0;
    bool is_spoken_ = false;  ///< By a boss. Otherwise it is told.
};

}  // namespace view
